"""The day on which an Israeli decision was given."""

import datetime
import re

from lawpipes.rules.steps import calendar_date

TAIL_LENGTH = 2500
GIVEN_DATE_REACH = 110
LABEL_REACH = 30
# The state was founded in 1948, so a two-digit year below that is in this century.
FIRST_YEAR = 1948
LAST_YEAR = 2099

MONTHS = "ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר".split()  # noqa: SIM905
MONTH_NUMBERS = {name: number for number, name in enumerate(MONTHS, 1)} | {"מרס": 3, "מארס": 3}
# A year of two digits before more digits is a damaged one.
# "in figures": 9.10.2003; "9 October 2003": 9 באוקטובר 2003
# "the 9th of the month of October of the year 2003": 9 לחודש אוקטובר שנת 2003
DATE = re.compile(
    rf"(?<![\d./])(\d\d?)(?:[./](\d\d?)[./]| {{0,2}}(?:[בל]חודש |[בל])?"
    rf"({'|'.join(MONTH_NUMBERS)}),?\s{{1,2}}(?:[בל]?שנת )?)"
    r"(\d{4}|\d\d(?![^\w\s]\d))(?!\d)"
)
# From Nisan, as the calendar counts them, with their other spellings. The 13th is a leap year's second Adar.
HEBREW_MONTHS = (
    "ניסן", "איי?ר", "סיוו?ן", "תמוז", "(?:מנחם )?אב", "אלול", "תשרי", "(?:מר ?)?חשוו?ן", "כסלי?ו", "טבת",
    "שבט", "אדר(?: א'?| ראשון)?", "אדר (?:ב'?|שני)",
)  # fmt: skip
# "25 Adar 5781": כ"ה באדר ה'תשפ"א
HEBREW_DATE = re.compile(
    r"""(?<![א-ת"])ב?(?P<day>[טיכ]["']?[א-ט]|[א-ל])'? (?:[בל]חודש |[בל])?"""
    rf"""(?:{"|".join(f"({month})" for month in HEBREW_MONTHS)}),? (?:שנת )?(?:ה'?)?"""
    r"""(?P<year>תש[א-ץ]?"?[א-ץ])"""
)
_VALUES = [*range(1, 10), *range(10, 100, 10), 100, 200, 300, 400, 20, 40, 50, 80, 90]
LETTER_VALUES = dict(zip("אבגדהוזחטיכלמנסעפצקרשתךםןףץ", _VALUES, strict=True))
MILLENNIUM = 5000
# "given today": ניתן היום; "given and announced in open court, today": ניתן והודע בפומבי, היום
# Within a paragraph, "given on" is said of other decisions. "given on the day": \nניתן ביום
GIVEN = re.compile(
    r"נית(?:[ןנו][הןו]?(?:,? {1,3}היום| (?:וה[א-ת]{3,5}|ב[א-ת]{3,9})[^.\n]{0,80}?היום)|(?<=\nנית)ן ביום)"
)
# A caption's other dates: "born": יליד 11.7.84; "held in custody since": עצור מיום 2.1.2019
OTHER_DAY = re.compile(r"(?:יליד|לידה|נולד|מיום|ליום|מתאריך|עצור|ת\.ל)[^\n]{0,15}\n?$")


def date_given(text: str) -> datetime.date | None:
    """The date in the last closing formula: a transcript may hold earlier decisions too."""
    for given in reversed(list(GIVEN.finditer(text, max(0, len(text) - TAIL_LENGTH)))):
        reach = given.end(), given.end() + GIVEN_DATE_REACH
        if date := _civil_date(DATE.search(text, *reach)) or _hebrew_date(HEBREW_DATE.search(text, *reach)):
            return date
    return None


def caption_date(caption: str) -> datetime.date | None:
    dates = DATE.finditer(caption)
    own = (at for at in dates if not OTHER_DAY.search(caption, max(0, at.start() - LABEL_REACH), at.start()))
    return _civil_date(next(own, None))


def _civil_date(match: re.Match[str] | None) -> datetime.date | None:
    if not match:
        return None
    day, month, month_name, digits = match.groups()
    year = int(digits) if len(digits) == 4 else FIRST_YEAR + (int(digits) - FIRST_YEAR) % 100
    if not FIRST_YEAR <= year <= LAST_YEAR:
        return None
    return calendar_date(year, int(month or MONTH_NUMBERS[month_name]), int(day))


def _hebrew_date(match: re.Match[str] | None) -> datetime.date | None:
    if not match:
        return None
    from pyluach.dates import HebrewDate  # slow to import, and most decisions give the civil date too

    day, year = (sum(LETTER_VALUES.get(letter, 0) for letter in match[part]) for part in ("day", "year"))
    month = next(number for number, name in enumerate(match.groups()[1:], 1) if name)
    try:
        date: datetime.date = HebrewDate(MILLENNIUM + year, month, day).to_pydate()
    except ValueError:
        return None
    return date
