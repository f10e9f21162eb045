"""Whether a text goes on to the end of its order."""

import re

from lawpipes.lang.he.order.wording import cue

# "the right to appeal": זכות ערעור לבית המשפט המחוזי; "may appeal within": רשאי לערער תוך 45 יום
NOTICE_OF_APPEAL = cue(r"זכות ה?ערעור|(?:לערער|ערעור) (?:\S+ ){0,8}?ב?תוך")
# "the publisher's notice": נוסח מסמך זה כפוף לשינויים
PUBLISHERS_NOTICE = "נוסח (?:מסמך )?זה כפוף"
# A closing that prose about a decision doesn't have.
# "given today": ניתן היום
SIGNS_OFF = cue(
    "(?:ניתן|ניתנה|נתנה?),? (?:והודעה?|היום)",
    PUBLISHERS_NOTICE,
    f"(?:^|[.\n] ?){NOTICE_OF_APPEAL.pattern}",
)
# "given in chambers": ניתן בלשכתי; "to appeal": לערער; "a judge's signature": דן ברקוני, שופט\n
CLOSES = cue(
    r"(?:ניתן|ניתנה|נתנה?),? (?:והודעה?|היום|בלשכ|ביום|בהי?עדר|בנוכחות|במעמד|בפומבי)",
    "זכות ה?ערעור|לערער|ערעור ב?תוך",
    r"(?:ש ?ו ?פ ?ט(?: ?ת)?|נשיאה?|אב\"ד)(?: \S+)? ?(?:\n|$)|_{5}",
    PUBLISHERS_NOTICE,
)
# "..., and a fine of": וקנס בסך; "the following:": הבאים:
BREAKS_OFF = re.compile(r"(?:[,:;(-]| (?:על|של|או|את|בסך|למשך|חודשי|שנות|מתוכ[םן]|מה[םן]|וכן|ו))\s*$")
# A shorter text with a heading is someone's summary or sample, which needs no signature.
SHORTEST_WHOLE_DECISION = 2_000
# An excerpt of the sentences on punishment has "imprisonment" or "fine" once in this many characters.
SPARSEST_EXCERPT = 200
STOPS_INSIDE = "the text stops before the order ends"


def is_closed(text: str, start: int) -> bool:
    return CLOSES.search(text, start) is not None


def stops_inside(text: str, last_item: int, has_heading: bool) -> bool:
    """A whole decision ends with a date or a signature. An excerpt at least ends its phrase."""
    if is_closed(text, last_item):
        return False
    if len(text) > SHORTEST_WHOLE_DECISION and (has_heading or not _is_excerpt(text)):
        return True
    ending = text[-20:].rstrip()
    return bool((has_heading and not ending.endswith(".")) or BREAKS_OFF.search(ending))


def _is_excerpt(text: str) -> bool:
    return len(text) <= SPARSEST_EXCERPT * (text.count("מאסר") + text.count("קנס"))
