"""Prison terms as a sentence of argument words them: by a number, or as "a few months" or "suspended"."""

import re
from operator import itemgetter
from typing import NamedTuple

from lawpipes.lang.he.number_words import MONTHS, WORDS
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.wordings import any_wording

MONTHS_A_YEAR = 12
# Without a unit, a bound above this is in months.
FEW_YEARS = 10
# "months": חודשי; "years": שנות; "service work": עבודות
TIME_WORD = re.compile(r"ח(?:ו?דש|וד?'|(?<=\d ח)')|שנ(?:ה|ת|ים|ות)|עבודות|קצר|ממושכ")
NUMBER_REACH = 36
_SOME_UNIT = r"(?:\S+ ){0,2}?(?:חו?דש|שנ)"
_OPENS_WORD = "(?<![א-כנ-ת].)"
# What stands for a bound without being a number.
WORDED, WORDED_LENGTHS = any_wording(
    [
        # "a suspended term": מאסר על תנאי; "community service": של"צ
        (
            'תנאי(?![א-ת]);מותנ;של"?[צץ];לתועלת;צופ[הת] פני;קנס;צו מבחן;אי[ -]הרשעה;הימנעות;מע"ת'
            ";ענישה (?:שיקומית|חינוכית);ללא (?:רכיב )?מאסר;אינ[וה] כוללת? (?:רכיב (?:של )?)?מאסר;התחייבות"
            ";אפס",
            (0, "none"),
        ),
        # "a few months": מספר חודשי מאסר; "a short term": מאסר קצר
        (
            rf"מס(?:פר|') {_SOME_UNIT};כמה {_SOME_UNIT};קצר;עולם;חו?דשים? (?:מאסר )?(?:ספורים|בודדים|אחדים)"
            ';עבודו?ת ה?שי?רות(?! לתועלת);עב?"ש;ממושכ(?:ת|ים|ות)(?! (?:של|ב[ןת]) )',
            (None, "some"),
        ),
        # "between a year and three": בין שנה לשלוש; "from a month": החל מחודש
        (rf"ש{_OPENS_WORD}נ(?:ה|ת(?= מאסר))(?![א-ת])", (MONTHS_A_YEAR, "months")),
        (rf"ח{_OPENS_WORD}ודש(?![א-ת])", (1, "months")),
    ]
)
# Months go without saying.
# "a range of 12-24": מתחם של 12-24
UNITLESS = re.compile(r"תחם (?:של )?\d\d? ?- ?\d")
# A number that follows a word such as "count" is taken for its label.
# "24 to": 24-; "count 1 - 18 to": אישום 1 - 18 עד
HYPHENED = re.compile(r"(?<![\d./-])(\d\d?)(?:-|(?<=- \d\d) ו?עד ?|(?<=- \d) ו?עד ?)$")
# A length that is no prison term, by what follows or precedes it.
# "suspended": מאסר על תנאי; "of disqualification": פסילה
NOT_SERVED = re.compile(r""" ?(?:של )?(?:מאסר )?(?:על[ -]תנאי|ע"ת|מותנ|פסיל|שליל|מבחן|מעצר|תמורת)""")
# "a suspended term of": מאסר מותנה בן; "disqualification for": פסילת רישיון למשך
NOT_SERVED_BEFORE = re.compile(
    r"(?:תנאי|מותנה|מותנים|מסוג (?:פשע|עוון)|פסיל\S+(?: (?!ו?מאסר|ו?עונש)\S+){0,4}|מבחן|מעצר\S*|עצור"
    r"|חל[פף]ו?|מזה|לפני"
    r"|(?<!מאסר |כולל |עונש |ראוי )(?<!בפועל |מוסכם |ממושך |שירות |ובריח |מוחשי )(?<!משמעותי )בן)"
    r"(?: (?:בן|בת|של|למשך|במשך|לתקופה|בפועל|כ))*[ -]{0,3}$"
    r"|(?:תנאי|מותנה),? [הש]י?נו?ע בין [^,.]{0,25}$|(?:פסיל|שליל)[^,.]{0,30}בין \d+ \S+ ?$"
)


class Length(NamedTuple):
    start: int
    end: int
    value: float | None  # months, or a bare number; None for "a few months"
    kind: str  # "months", "bare", "none" for no imprisonment, "some", or "other" for money and hours


def find_lengths(text: str, start: int, end: int) -> list[Length]:
    # Numbers are dear to read, and those far from any unit of time are no terms.
    units = [*map(re.Match.start, TIME_WORD.finditer(text, start, end))] or [start]
    bare = UNITLESS.search(text, start, units[0])
    first = bare.start() if bare else max(start, text.rfind(" ", start, max(start, units[0] - NUMBER_REACH)))
    last = text.find(" ", units[-1] + NUMBER_REACH, end)
    end = end if last < 0 else last
    numbered = _numbered(text, first, end)
    worded = []
    for match in WORDED.finditer(text, start, end):
        opening, close = match.span()
        if not any(length.start < close and opening < length.end for length in numbered):
            worded.append(Length(opening, close, *WORDED_LENGTHS[(match.lastindex or 0) - 1]))
    return sorted(numbered + worded, key=itemgetter(0)) if worded else numbered


def _numbered(text: str, start: int, end: int) -> list[Length]:
    found: list[Length] = []
    for opening, close, value, unit, _ in find_quantities(text, start, end):
        if unit != MONTHS:
            found.append(Length(opening, close, value, "other" if unit else "bare"))
        elif text.endswith("בין ", 0, opening):
            found += _unjoined(text, Length(opening, close, value, "months"))
        else:
            low = HYPHENED.search(text, max(0, opening - len("12 ועד ")), opening)
            if low and not (found and found[-1].end == low.end(1)):
                found.append(Length(*low.span(1), int(low[1]), "bare"))
            found.append(Length(opening, close, value, "months"))
    return found


def _unjoined(text: str, length: Length) -> list[Length]:
    """After "between", units before tens are two numbers: בין תשעה ועשרים חודשים is 9 to 20."""
    joint = text.find(" ו", length.start, length.end)
    word = WORDS.get(text[length.start : joint]) if joint > 0 else None
    is_pair = word and not word.unit and word.value < FEW_YEARS and not text.startswith(" וחצי", joint)
    if not (word and is_pair):
        return [length]
    high = find_quantities(text, joint + 1, length.end)
    return [Length(length.start, joint, word.value, "bare"), *(Length(*q[:3], "months") for q in high[:1])]


def is_served(text: str, length: Length) -> bool:
    return not (
        NOT_SERVED.match(text, length.end)
        or NOT_SERVED_BEFORE.search(text, max(0, length.start - 45), length.start)
    )


def plain(months: float | None) -> float | None:
    return months if months is None else int(months) if months == int(months) else round(months, 2)
