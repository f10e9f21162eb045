"""Whom an order speaks of."""

import re
from typing import NamedTuple

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.statement import Statement
from lawpipes.records import Kind

Names = tuple[str | None, ...]
UNNAMED: Names = (None,)
EVERYONE = "*"
DEFENDANT = "נאשם"
PLURAL = ("ים", "ות")

_UNIT = r"""(?:חודשי|חדשי|שנות|שנים(?! עשר)|ימי|שעות|שבועות|וחצי|ח' |₪|ש"ח)"""
# Not the 12 of "the defendant 12 months", nor a date or a sum.
_NUMBER = (
    rf"(?:[1-9](?! ?\(?{_UNIT})|[1-9]\d(?! ?\(?(?:{_UNIT}|חודש|יום|שנה)))"
    rf"(?!\d|[./]\d|,\d{{3}}| ?\([א-ת ]{{2,20}}\) {_UNIT})"
)
_JOIN = (
    r"(?: ?[,+] ?(?:ו ?-? ?)?| ו ?-? ?| ?- ?| עד | ומס['.]? ?| ו(?:על |את )?[הל]?נאשמ?[םת] (?:מס['.]? ?)?)"
)
# "defendant 2": נאשם 2; "defendants no. 1 and 3": נאשמים מס' 1 ו-3; "the second appellant": המערער השני
MENTION = re.compile(
    r"(?P<role>נאש[םמ]|מערער|משיב)(?P<ending>ים|ות|ת|ה)?(?![א-ת])"
    rf"(?:,? ?(?:מס(?:פר|['.])? ?)?(?P<numbers>{_NUMBER}(?:{_JOIN}{_NUMBER}){{0,12}})"
    r"| (?P<ordinal>הראשו|השני|השלישי|הרביעי|אחד(?! מ)|[אבגד]'(?=[ :]|$)))?"
)
# A loose form of it that is quick to search for.
# "defendant 2": נאשם 2; "the defendants": הנאשמים; "the appellant": המערער
MORE_THAN_THE_DEFENDANT = re.compile(
    r"נאש[םמ](?:ים|ות|[תה]?,? ?(?:\d|מס|אחד|.'|ה(?:ראשו|ש[נל]י|רביעי)))|מערער|משיב"
)
ORDINALS = {"אחד": 1, "הראשו": 1, "השני": 2, "השלישי": 3, "הרביעי": 4, "א'": 1, "ב'": 2, "ג'": 3, "ד'": 4}
# "1 to 4": 1 עד 4
RANGE = re.compile(r"(\d+)(?: ?- ?| עד )(\d+)")
# "each of them": כל אחד מהם; "on both": על שניהם
EACH_OF_THEM = re.compile(
    r"כל אח[דת] מ(?:ה[םן]|השניים|השלושה|בני הזוג)|שניהם|השניים|השלושה|שלושתם|כולם|עליהם|כל נאשם"
)
# "on each of them": על כל אחד מהם
OPENS_WITH_ALL = re.compile(rf"(?:(?!\S?פצ)\S+ ){{0,3}}?[ול]{{0,2}}(?:{EACH_OF_THEM.pattern})")
# "shall be imposed on each of them": יוטל על כל אחד מהם
IMPOSED_ON_EACH = re.compile("כל(?<=ו(?:טל|שת) על כל) אחד מהם")
# A short line that names a defendant without opening a list for them.
# "defendant 2 shall report": נאשם 2 יתייצב
NOT_A_HEADING = re.compile(r"[ית]תייצב|יחל|ערעור|לערער|מעצר|מיום|ב\"כ")
# "on Shimon the following punishments": על שמעון את העונשים הבאים
BY_NAME = re.compile(r"על (?!ה?נאשמ?|כל |כן|פי )([א-ת'\"]+(?: [א-ת'\"]+)?),? את העונשים")
# Between an item and the defendant named after it.
# "6 months on the": 6 חודשים על ה; "for each of the": לכל אחד מה
ADDRESSED_AFTER = re.compile(
    r"(?:על|לגבי|ביחס|(?<![ית])עבור|בעניין|נגד|מ?אח[דת] מ\w?) ?[הל]{0,2}$|(?<![א-ת])ל$"
)
# "the defendants shall not serve it": הנאשמים לא ירצו אותו
SHALL_NOT_SERVE = re.compile(" לא י(?:רצו|י?שאו|עברו)")
# A condition in the plural.
# "that they commit no offence": שלא יעברו עבירה
THEY_OFFEND = re.compile("לא יעברו|לבל יעברו")
# However long the line goes on.
# "Defendant 2: prison": נאשם 2: מאסר; "All the defendants - a fine": כל הנאשמים - קנס
LABELS_LINE = re.compile(r"(?:[\dא-ת]{1,2}[.)] )?(?:ה?נאשמ?[םת] (?:מס' ?)?\d{1,2} ?:|כל הנאשמים ?[:-]) ")
# It only dates a term's start.
# "defendant 1 from 23.9.01": נאשם 1 מיום 23.9.01
DATES_ARREST = re.compile(r"[ ,-]{1,3}(?:החל )?(?:מיום|מתאריך|מ- ?\d|\d\d?[./]\d\d?[./]\d)")
# Before another defendant, who is only the measure of this one, or their victim.
# "heavier than that of the": חמור מזה של ה; "unlike": בשונה מ
COMPARED_WITH = re.compile(
    r"(?:[מל]זה של |מעונש[וה] של |לעומת |בהשוואה ל|בשונה מ|להבדיל מ|בדומה ל|פצה את |פצות את )ה?$"
)
# After one. "who was sentenced": , שנדון
WAS_SENTENCED = re.compile(",? (?:ש|אשר )ני?דו[ןנ]")
# "a suspended term for each": מאסר על תנאי לכל אחד מהם.
TO_EACH = re.compile(r"(?:ל|על |₪ |ח )כל אח[דת](?: מה[םן])?\.?$")
# "as to defendant 2": אשר לנאשם 2; "and now to": ומכאן לנאשם 2
TURNS_TO = re.compile(r"(?:\S{1,3}[.)] )?ו?(?:ב?אשר ל|מכאן,? ל|לגבי |בעניינ[וה] של )(?:\S+, )?ה?")
# "items common to all": רכיבים משותפים:
FOR_ALL = re.compile(r"(?:\S+ ){1,2}משותפים ?[:-]?$")
LONGEST_HEADING = 70
NEAR_VERB = 40


class Mention(NamedTuple):
    start: int
    end: int
    names: tuple[str, ...]  # empty for the bare "the defendant"


def is_joint(names: Names) -> bool:
    return len(names) > 1 or names == (EVERYONE,)


def find_mentions(text: str, start: int, end: int) -> list[Mention]:
    return [Mention(*match.span(), _names(match)) for match in MENTION.finditer(text, start, end)]


def find_addressed(text: str, mentions: list[Mention], start: int, end: int) -> list[Mention]:
    """Those that an item may be for, with "each of them" where that addresses them."""
    named = [
        mention
        for mention in mentions
        if mention.names and not (DATES_ARREST.match(text, mention.end) or _is_compared(text, mention))
    ]
    each = OPENS_WITH_ALL.match(text, start) or IMPOSED_ON_EACH.search(text, start, end)
    return sorted([Mention(*each.span(), (EVERYONE,)), *named]) if each else named


def _names(match: re.Match[str]) -> tuple[str, ...]:
    role = match["role"].replace("מ", "ם") if match["role"].startswith("נ") else match["role"]
    listed = match["numbers"]
    if match["ordinal"]:
        return (f"{role} {ORDINALS[match['ordinal']]}",)
    if not listed:
        return (EVERYONE,) if match["ending"] in PLURAL else ()
    if match["ending"] in PLURAL:
        listed = RANGE.sub(lambda ends: " ".join(map(str, _numbers_between(ends))), listed)
    numbers = re.findall(r"\d+", listed)
    is_list = match["ending"] in PLURAL or " ו" in listed
    return tuple(f"{role} {number}" for number in (numbers if is_list else numbers[:1]))


def _numbers_between(ends: re.Match[str]) -> range:
    """Right-to-left text may store the ends in either order."""
    first, last = sorted(map(int, ends.groups()))
    return range(first, last + 1)


def heading_names(text: str, start: int, end: int, mentions: list[Mention]) -> Names:
    """Whom a line such as "As to defendant 2:" names, among its `mentions`."""
    if not mentions:
        return (EVERYONE,) if end - start < LONGEST_HEADING and FOR_ALL.match(text, start, end) else ()
    if label := LABELS_LINE.match(text, start, end):
        end = label.end() - 1
    leads_on = text[end - 1] in ":-"
    if not leads_on and end - start > (LONGEST_HEADING // 2 if text[end - 1] == "." else LONGEST_HEADING):
        is_turned_to = len(mentions[0].names) == 1 and TURNS_TO.fullmatch(text, start, mentions[0].start)
        mentions = mentions[:1] if is_turned_to else []
    named = [mention.names for mention in mentions if mention.names and mention.start < end]
    return named[-1] if named and not NOT_A_HEADING.search(text, start, end) else ()


def _is_compared(text: str, mention: Mention) -> bool:
    lead = COMPARED_WITH.search(text, max(0, mention.start - NEAR_VERB), mention.start)
    return bool(lead or WAS_SENTENCED.match(text, mention.end))


def closes_with_each(text: str, item: Clause) -> bool:
    """Restitution "to each" is to the victims."""
    return item.kind != Kind.RESTITUTION and TO_EACH.search(text, item.start, item.end) is not None


def addressee_of_verb(statement: Statement, mentions: list[Mention], current: Names) -> Names:
    """Whom "I sentence" addresses: those named after it, or else before it. Empty for no change."""
    verb = statement.start
    before = [m for m in mentions if m.start < verb and m.names and not _is_compared(statement.text, m)]
    after = [mention for mention in mentions if verb <= mention.start < statement.first_cue]
    if named := next((m.names for m in after if m.names and not _is_compared(statement.text, m)), None):
        # Under a heading for some of them, "each of the defendants" means those.
        return () if named == (EVERYONE,) and len(current) > 1 else named
    if EACH_OF_THEM.search(statement.text, verb, statement.first_cue):
        return next((mention.names for mention in reversed(before) if len(mention.names) > 1), (EVERYONE,))
    if by_name := BY_NAME.search(statement.words):
        return (by_name[1],)
    if after and current != UNNAMED:
        return ()
    near = [
        m.names
        for m in before
        if verb - m.end < NEAR_VERB and not (after and (len(m.names) > 1 or EVERYONE in m.names))
    ]
    return near[-1] if near else ()


def addressees_of_items(
    statement: Statement, items: list[Clause], named: list[Mention]
) -> tuple[list[Names], bool]:
    """Whom the sentence names for each item, if anyone, and whether it names them after their items."""
    starts = [
        next((m.start for m in statement.measures if i.start <= m.start < i.end), i.start) for i in items
    ]
    if not named or named[0].start < starts[0]:
        return [next((m.names for m in reversed(named) if m.start < start), ()) for start in starts], False

    def is_addressed(mention: Mention) -> bool:
        lead = ADDRESSED_AFTER.search(statement.text, mention.start - 12, mention.start)
        is_subject = "מי מה" in statement.words or SHALL_NOT_SERVE.match(statement.text, mention.end)
        in_brackets = "(" in statement.text[mention.start - 2 : mention.start] and statement.text.startswith(
            ")", mention.end
        )
        return bool(lead or in_brackets or (mention.names == (EVERYONE,) and is_subject))

    return [
        next((m.names for m in named if start < m.start < item.end + 3 and is_addressed(m)), ())
        for item, start in zip(items, starts, strict=True)
    ], True


def last_discussed(text: str, start: int, end: int, sentenced: set[str | None]) -> Names:
    """The defendant whose name last opened a paragraph, or else the only one named who has no list."""
    named = [m for m in find_mentions(text, start, end) if len(m.names) == 1 and EVERYONE not in m.names]
    opening = [mention.names for mention in named if "\n" in text[mention.start - 20 : mention.start]]
    waiting = {mention.names for mention in named if sentenced.isdisjoint(mention.names)}
    is_next = len(waiting) == 1 and sentenced != {None}
    return opening[-1] if opening else waiting.pop() if is_next else ()
