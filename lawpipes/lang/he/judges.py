"""The judges of an Israeli decision, from its caption and its signatures, in one spelling."""

import re
from functools import lru_cache

from lawpipes.lang.he.sections import LONGEST_CAPTION

SIGNATURES_LENGTH = 700
LARGEST_BENCH = 15

_JUDGE = r"ה?שופט(?:ת|ים|ות)?"
_OFFICE = (
    rf"""{_JUDGE}|ה?נשיאה?|ה?סג(?:ן|נית)|ס[.'] ?(?:ה?נשיאה?|נ[.']?)|המשנה|ממלאת? מקום|לנשיאה?|ה?רשמת?"""
    r"""|ה?רשם|אב"ד"""
    r"|אב בית הדין"
)
# עמית "associate" is also a name. As a title it is definite, feminine, last, or before a given name.
_TITLE = (
    rf"ה?שופטת עמיתה|שופט עמית(?= ?$)|{_OFFICE}|העמיתה?|ה?בכירה?|בדימוס|בדימ'|כבוו?ד|כב'?|ה?הרכב"
    r"""|ה?ד"ר|ד''ר|דר'|פרופ(?:'|סור)|[בל]פני"""
)
# "the honourable Judge": כבוד השופט; "presiding": [אב"ד]; "a date": 2 ביוני 2015
TITLE = re.compile(rf"(?<![\w'])ו?(?:{_TITLE})(?!\w)|\([^()\n]{{0,20}}\)|\[[^\[\]\n]{{0,20}}\]|\d.*")
# The bench runs over the lines that hold a title or open with an initial, or any under "the Judges:".
# "before the honourable Judge A. Arbeli": בפני כבוד השופט א' ארבלי
BENCH = re.compile(
    r"(?:כב(?:וד|')|[בל]פני(?=:?\s{1,5}.{0,30}(?:שופט|נשיא))|שופטת?:).*"
    rf"(?:(?<=שופטים:)(?:\n(?!ה?מאשימ|בעניי?ן).{{4,40}}(?=\n)){{1,3}})?"
    rf"(?:\n(?:.{{0,30}}(?:שופט|נשיא)|[א-ת][.'] ).*){{0,{LARGEST_BENCH}}}"
)
# A publisher may put its list of statutes into the middle of the caption.
# "before the honourable": \nלפני כבוד השופט
LATE_BENCH = re.compile(r"\n[בל]פני:?\s(?:הרכב )?כב(?:וד|') ה?שופט")
# "Arbeli and Judge Dorot": ארבלי והשופט דורות
BETWEEN_JUDGES = re.compile(
    r"""[\n\t,;:]| - | {4}| ו(?=[א-ת][.'] |-|כב|השופט)"""
    r"""| (?=כבוד |המערער|המבקש|[א-ת]{1,3}"[א-ת] \d)"""
)
# Under a plural title: "Noa Arbeli and Gad Dorot": נעה ארבלי וגד דורות
AND_ANOTHER = re.compile(r"(?<=[א-ת]{2}) ו(?=[א-ת]{2,} [א-ת])")
# "Noa Arbeli": נעה ארבלי
NAME = re.compile(r"""[א-ת][א-ת']{0,15}(?: [א-ת']{1,15}| כ"ץ){0,4}""")
# "A. B.": א.ב. ארבלי
INITIAL = re.compile(r"(?<![א-ת'])([א-ת])(?:\.|'(?![א-ת]))")
# A final letter ends a word.
# "Ron-Arbeli": רוןארבלי
LOST_HYPHEN = re.compile("(?<=[ךםןףץ])(?=[א-ת]{3})")
# What shares the lines of the bench and of the signatures.
# "date": תאריך; "in the matter of": בעניין; "in the presence of": במעמד
NO_NAME = re.compile(
    r"תאריך|בעניי?ן|מאשימה|מדינת ישראל|בית ה?משפט|פרוטוקול|נאש[םמ]|במעמד|בנוכחות|הצדדים|חתימה|הוקלד|קלדנית"
    r"|ערעור|מערער|מבקש|היום|מחוזי|^נגד$|^ ?ת?פח? ?\d"
)
# "Noa Arbeli, Judge": \nנעה ארבלי, שופטת
SIGNATURE = re.compile(rf"\n([^\n,]{{4,40}}?) ?[,-] ?(?:{_OFFICE})(?![א-ת])[^\n]{{0,25}}(?![^\n])")
# Nevo prints the judge's name above its notice.
# "Noa Arbeli; this text is subject to editing": \nנעה ארבלי\nנוסח מסמך זה כפוף
PUBLISHERS_CREDIT = re.compile(r"\n([^\n]{4,40}?) ?\n+נוסח מסמך זה")

# Some captions put the surname first. These given names are seldom surnames, so they show the order.
GIVEN_NAMES = frozenset(
    """אביבה אביגיל אברהם אהוד אהרן אהרון אורי אורית אורנה אחמד אילנה אלכסנדר אליעזר אמנון אסתר אריה בנימין
    בני ברכה גבריאלה גדעון גילה ג'ורג דבורה דורית דיאנה דינה דליה דניאלה דפנה הדסה ורדה זאב זהבה זיאד חאלד
    חגית חיותה חנה חנוך יהודית יהושע יואל יונתן יורם יחיאל יעל יצחק ישעיהו כמאל כרמלה לאה ליאורה מוחמד מיכל
    מנחם מרדכי מרים משה נאוה נורית נחמה ניצה נעמי סביונה עדנה עודד עירית ענת פנינה צבי ציון צילה רבקה רונית
    רות רחל שולמית שושנה שלמה שמואל שרה שרית תאופיק תמר""".split()  # noqa: SIM905
)
# These are common as either, so a name that opens with one is left as it stands.
GIVEN_OR_SURNAMES = frozenset(
    """אבי אביב אור אורן אייל איל אילן איתן אלון אליהו אמיר ארז אריאל ארנון ברוך ברק גד גיא גיל גלעד דב דוד
    דורון דן דניאל הדס זיו זכריה חיים חן טל יאיר יואב יובל יוסי יוסף יעקב ירון ליאור מאיר מיכאל נועם ניר נתן
    עדי עמית עופר ראובן רון רפאל שאול שי שמעון שרון""".split()  # noqa: SIM905
)


def read_judges(caption: str, text: str) -> list[str]:
    """An initial or a bare surname is filled out only from the same decision's signatures."""
    bench = BENCH.search(caption)
    if not bench and (late := LATE_BENCH.search(text, 0, LONGEST_CAPTION)):
        bench = BENCH.search(text, late.start(), LONGEST_CAPTION)
    parts = BETWEEN_JUDGES.split(bench[0]) if bench else []
    if bench and "שופטים" in bench[0]:
        parts = [name for part in parts for name in AND_ANOTHER.split(part)]
    named = _names(parts)
    if named and all(map(_is_whole, named)):
        return named
    ending = text[-SIGNATURES_LENGTH:].replace("<", "").replace(">", "")
    signed = _names(SIGNATURE.findall(ending))
    if not named:
        return signed or [name for name in _names(PUBLISHERS_CREDIT.findall(ending)) if " " in name]
    whole = [name for name in signed if not _is_initial(name.split()[0])]
    return list(dict.fromkeys(_filled_out(name, whole) for name in named))


def _names(parts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_name, parts))))


@lru_cache(maxsize=2048)  # a court has few judges
def _name(part: str) -> str | None:
    name = "" if NO_NAME.search(part) else _spelling(TITLE.sub(" ", part.replace("-", " ")))
    return name if len(name) > 2 and NAME.fullmatch(name) else None


def _spelling(name: str) -> str:
    """Given name first, an apostrophe after an initial, and no hyphens."""
    words = INITIAL.sub(r"\1' ", LOST_HYPHEN.sub(" ", name)).replace(".", " ").replace("_", " ").split()
    words = [word for word in words if len(word) > 1]
    if words[2:] and words[0] == "עמית" and _is_given(words[1]):
        del words[0]
    if (
        len(words) > 1
        and not _is_given(words[0])
        and words[0] not in GIVEN_OR_SURNAMES
        and _is_given(words[-1])
    ):
        words.insert(0, words.pop())
    return " ".join(words)


def _is_initial(word: str) -> bool:
    return word[1:] == "'"


def _is_given(word: str) -> bool:
    return _is_initial(word) or word.rstrip("'") in GIVEN_NAMES


def _is_whole(name: str) -> bool:
    """Two words that open with no known given name may be a double surname."""
    first, *rest = name.split()
    return (
        bool(rest)
        and not _is_initial(first)
        and (_is_given(first) or first in GIVEN_OR_SURNAMES or len(rest) > 1)
    )


def _filled_out(name: str, whole: list[str]) -> str:
    first, _, rest = name.partition(" ")
    initial, surname = (first[0], rest) if _is_initial(first) else ("", name)
    fits = [full for full in whole if full.startswith(initial) and full.endswith(f" {surname}")]
    return fits[0] if len(fits) == 1 else name
