"""Hebrew number and unit words, in both genders, construct forms and full or defective spelling."""

from enum import Enum, auto
from typing import NamedTuple

from lawpipes.lang.clauses import MONTHS_IN


class Role(Enum):
    ONES = auto()
    TEN = auto()  # alone, or as the "teen" of שלושה עשר, thirteen
    TENS = auto()
    HUNDRED = auto()
    HUNDREDS = auto()  # multiplies the word before it: שלוש מאות, three hundred
    SCALE = auto()
    FRACTION = auto()
    SINGULAR = auto()  # a unit that alone may mean one: שנת מאסר, a year's imprisonment
    DUAL = auto()
    PLURAL = auto()


class Word(NamedTuple):
    role: Role
    value: float  # for a unit, how many of `unit` one of it is
    unit: str | None = None
    prefix: str = ""


MONTHS, HOURS, SHEKELS = "months", "hours", "ILS"
# "years", and "two" in defective spelling
YEARS_OR_TWO = "שנים"

_NUMBERS: dict[Role, dict[float, str]] = {
    Role.ONES: {
        1: "אחד אחת",
        2: "שניים שתיים שתים שני שתי",
        3: "שלוש שלש שלושה שלשה שלושת שלשת",
        4: "ארבע ארבעה ארבעת",
        5: "חמש חמישה חמשה חמשת חמישת",
        6: "שש שישה ששה ששת שישת",
        7: "שבע שבעה שבעת",
        8: "שמונה שמנה שמונת",
        9: "תשע תשעה תשעת",
        12: "תריסר",
    },
    Role.TEN: {10: "עשר עשרה עשרת"},
    Role.TENS: {
        20: "עשרים",
        30: "שלושים שלשים",
        40: "ארבעים",
        50: "חמישים חמשים",
        60: "שישים ששים",
        70: "שבעים",
        80: "שמונים",
        90: "תשעים",
    },
    Role.HUNDRED: {100: "מאה", 200: "מאתיים מאתים"},
    Role.HUNDREDS: {100: "מאות"},
    Role.SCALE: {
        1000: "אלף אלפים אלפי",
        2000: "אלפיים",
        10**6: "מיליון מליון מיליונים מליונים מיליוני",
        10**9: "מיליארד מיליארדים",
    },
    Role.FRACTION: {0.5: "חצי מחצה מחצית ½", 0.25: "רבע רבעי רבעים ¼", 0.75: "¾"},
}
# The unit, its size, and its singular, dual and plural forms.
_UNITS = [
    (MONTHS, MONTHS_IN["year"], "שנה שנת", "שנתיים שנתים", f"{YEARS_OR_TWO} שנות"),
    (MONTHS, MONTHS_IN["month"], "חודש חדש", "חודשיים חדשיים", "חודשים חדשים חודשי חדשי חודשיי ח' חו' חוד'"),
    (MONTHS, MONTHS_IN["week"], "שבוע", "שבועיים", "שבועות"),
    (MONTHS, MONTHS_IN["day"], "יום", "יומיים", "ימים ימי ימיי"),
    (HOURS, 1, "שעה שעת", "שעתיים", "שעות שע'"),
    (SHEKELS, 1_000, "", "", 'אש"ח אלש"ח'),
    (SHEKELS, 1_000_000, "", "", 'מלש"ח מש"ח'),
    (SHEKELS, 1, "", "", "₪ ש\"ח שח ש'ח ש''ח שקל שקלים"),
]
# and, to, in, from, about, that, the, and their usual stacks
_PREFIXES = "ו ל ב מ כ ש ה ול וב ומ וכ וש וה של שב שמ מה לכ בכ מכ כש".split()  # noqa: SIM905

_BARE = {
    form: Word(role, value)
    for role, values in _NUMBERS.items()
    for value, forms in values.items()
    for form in forms.split()
} | {
    form: Word(role, size, unit)
    for unit, size, *numbers in _UNITS
    for role, forms in zip((Role.SINGULAR, Role.DUAL, Role.PLURAL), numbers, strict=True)
    for form in forms.split()
}
# Bare forms come last and win: ששה is "six", not "that" and a sheep.
WORDS = {
    prefix + form: word._replace(prefix=prefix) for prefix in _PREFIXES for form, word in _BARE.items()
} | _BARE
