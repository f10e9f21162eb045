"""The court, case number, judges, date and outcome of an Israeli decision."""

import datetime
import re

from lawpipes.lang.steps import calendar_date
from lawpipes.records import CourtCase

HEADER_LENGTH = 1500
CASE_NUMBER_LINES = 20
TAIL_LENGTH = 2500
OUTCOME_LENGTH = 2500

# Where the caption ends and other cases begin to be named: ערעור על "appeal from", חקיקה שאוזכרה
# "legislation cited", מיני-רציו "headnote", or the title גזר דין "sentence", פסק דין "judgment".
CAPTION_END = re.compile(
    r"\n\s?(?:(?:בקשת רשות )?ערעור(?:ים)? על|בקש(?:ה|ת) ל|חקיקה שאוזכרה|מיני-רציו"
    r"|(?:ג ?ז ?ר|פ ?ס ?ק)[ -]{0,4}(?:ה ?)?ד ?י ?ן)"
)
# "the District Court in Haifa", on a line of its own: בית המשפט המחוזי בחיפה
COURT = re.compile(
    r"""(?:^|\t| {3})[ \t]{0,40}ב?((?:בית[ -]{1,2}ה?(?:משפט|דין)|ביהמ"ש) [א-ת' -]{3,70}?)"""
    r"""(?= ?$| ?\t| {3}| בשבתו|,| [א-ת]{1,3}["'.]| ?\d| [בל]פני)""",
    re.MULTILINE,
)
# In a caption the court's name ends its line, or goes on with בשבתו "sitting as".
AFTER_COURT = ("\n", " \n", "\t", " בשבתו")
# "CrimC 1234-05-20" or "CrimA 123/20": ת"פ 1234-05-20, ע"פ 123/20. Old captions have a bare פ, or no kind.
CASE_NUMBER = re.compile(
    r"""(?:(?<![\w"])(?P<kind>[א-ת]{1,4}"[א-ת]{1,2}|(?:[א-ת]\. ?){1,3}[א-ת]?|[עת]?פ[חגק]?'?|תיק פלילי)"""
    r"""[ \t]{0,9}(?:\([^()\n]{1,20}\))?[ \t:]{0,9})?"""
    r"(?<![\d/.-])(?P<number>\d{1,6}-(?:0[1-9]|1[0-2])-\d\d|\d{1,6}[/-]\d\d)(?![\d/-]|\.\d)"
)
# The kinds of appeal: ע"פ criminal, ע"א civil, עפ"ג against sentence, רע"פ by leave; דנ"פ further hearing
APPEAL_KIND = re.compile("ר?ע|דנ")
RETRIAL_KIND = "מח"
SUPREME = "העליון"

# "the honourable Judge, Vice-President Dr A. Levi": כבוד השופט, סגן הנשיא ד"ר א' לוי
_TITLE = (
    r"""(?:כבוד|כב'|ה?שופט(?:ת|ים|ות)?|ה?נשיאה?|ה?סג(?:ן|נית)|ס[.'] ?(?:ה?נשיאה?|נ[.'])|המשנה|לנשיאה?"""
    r"""|ה?בכירה?|ה?עמיתה?|ה?רשמת?|ה?רשם|בדימוס|בדימ'|כב|הרכב|ד"ר|ד''ר|דר'|פרופ'|אב"ד|אב בית הדין|[בל]פני)"""
)
TITLE = re.compile(rf"(?<![\w'])ו?{_TITLE}(?![\w])|\([^()\n]{{0,20}}\)|\[[^\[\]\n]{{0,20}}\]")
# The bench begins at its first honorific, or after בפני "before". It runs over the lines that hold a title or
# open with an initial.
BENCH = re.compile(
    r"(?:כב(?:וד|')|[בל]פני(?=:?\s{1,5}.{0,30}(?:שופט|נשיא))).*"
    r"(?:\n(?:.{0,30}(?:שופט|נשיא)|[א-ת][.'] ).*){0,14}"
)
BETWEEN_JUDGES = re.compile(r"[\n\t,;:]| - | {4}| ו(?=[א-ת][.'] |-|כב|השופט)")
NAME = re.compile(r"[א-ת][א-ת'.-]{0,15}(?: [א-ת'.-]{1,15}){1,4}")
# Labels that share the bench's lines in old captions: תאריך "date", בעניין "in the matter of"
CAPTION_LABEL = re.compile("תאריך|בעניי?ן|המאשימה|מדינת ישראל|בית ה?משפט")

MONTHS = "ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר".split()  # noqa: SIM905
MONTH_NUMBERS = {name: number for number, name in enumerate(MONTHS, 1)} | {"מרס": 3, "מארס": 3}
# 9.10.2003, or "9 October 2003": 9 באוקטובר 2003
DATE = re.compile(
    rf"(?<![\d./])(\d\d?)(?:[./](\d\d?)[./]| {{1,2}}[בל]?({'|'.join(MONTH_NUMBERS)}),?\s{{1,2}})"
    r"(\d{4}|\d\d)(?!\d)"
)
# The closing formula, "given and announced today": ניתן והודע היום
GIVEN = re.compile(r"נית[ןנ][הןו]?(?: ו[א-ת]{4,6})?,? {1,3}(?:היום|ב[א-ת]{3,9},? (?:[א-ת]{2,9},? )?היום)")
GIVEN_DATE_REACH = 110
# The state was founded in 1948, so a two-digit year below that is in this century.
FIRST_YEAR = 1948

_APPEAL = r"ה?ערעור(?:ים|ו|ה|ם|יהם|י)?\b"
_THE_APPEAL = rf"(?:,? [א-ת]{{2,8}},?){{0,2}} (?:את )?{_APPEAL}"
_APPEAL_IS = rf"{_APPEAL}[^.\n]{{0,70}}?(?<! לא) "
OUTCOMES = {
    # "the appeal is allowed", "we allow the appeal": הערעור מתקבל, אנו מקבלים את הערעור. Or it goes without
    # saying: יתר רכיבי גזר הדין יעמדו בעינם "the other parts of the sentence stand".
    "reversed": re.compile(
        rf"{_APPEAL_IS}(?:מתקבל(?:ים)?|יתקבלו?|להתקבל)\b"
        rf"|(?<!אין )(?<!מקום )(?<!לא )(?<!בידי )(?<!בידינו )(?:לקבל|מקבלים|נקבל|על קבלת){_THE_APPEAL}"
        r"|(?:יתר|שאר) (?:רכיבי|חלקי) גזר"
    ),
    # "the appeal is dismissed", "to dismiss the appeal": הערעור נדחה, לדחות את הערעור
    "dismissed": re.compile(
        rf"{_APPEAL_IS}(?:נדח(?:ה|ית|ים)|יידח[הו]|להידחות|ל?דחייה)\b|(?:לדחות|דוחים|דוחה|נדחה|דחיית){_THE_APPEAL}"
    ),
    # "the appeal is struck out": הערעור נמחק
    "withdrawn": re.compile(rf"{_APPEAL_IS}(?:נמחק(?:ים)?|יימחק)\b"),
}
# "Decided by a majority": הוחלט ברוב דעות. The opinion just before it may be the dissent.
BY_MAJORITY = re.compile(r"הוחלט[^\n]{0,200}?(?:ברוב|החולקת|מיעוט)")
# Rulings on several appeals stand this close together; a mention before that is an argument.
RULING_LENGTH = 500
# "the case is returned to the District Court": התיק יוחזר לבית המשפט המחוזי
REMANDED = re.compile(r"(?:יוחזר|מוחזר|להחזיר את|מחזירים את|החזרת)[^.\n]{0,30} לבי(?:ת|המ)")


def read_court_case(text: str) -> CourtCase:
    end = CAPTION_END.search(text, 0, HEADER_LENGTH)
    caption = text[: end.start() if end else HEADER_LENGTH]
    caption = caption.replace("<", "").replace(">", "")  # some exports bracket each field
    found = COURT.search(caption)
    if not (end or (found and caption.startswith(AFTER_COURT, found.end()))):
        # An excerpt: the courts, cases and judges that it names may be others.
        return CourtCase(date=_date_given(text))
    court = found and " ".join(found[1].split()).strip(" -")
    kind, case_number = _case_number(caption)
    instance = _instance(court, kind)
    return CourtCase(
        court=court,
        instance=instance,
        case_number=case_number,
        date=_date_given(text) or (_date(DATE.search(caption)) if instance == "trial" and end else None),
        judges=_judges(caption) or None,
        outcome=_outcome(text) if instance in ("appeal", "final_appeal") else None,
    )


def _case_number(caption: str) -> tuple[str, str | None]:
    """The letters of the case's kind, and the number as it is cited."""
    for line in caption.split("\n", CASE_NUMBER_LINES)[:CASE_NUMBER_LINES]:
        if ("/" in line or "-" in line) and (match := CASE_NUMBER.search(line[:120])):
            kind = (match["kind"] or "").strip()
            return "".join(filter(str.isalpha, kind)), f"{kind} {match['number'].lstrip('0')}".strip()
    return "", None


def _instance(court: str | None, kind: str) -> str | None:
    if kind == RETRIAL_KIND:
        return "retrial"
    if APPEAL_KIND.match(kind):
        return "final_appeal" if court and SUPREME in court else "appeal"
    return "trial" if (court and SUPREME not in court) or kind.startswith(("ת", "פ")) else None


def _judges(caption: str) -> list[str]:
    bench = BENCH.search(caption)
    parts = BETWEEN_JUDGES.split(bench[0]) if bench else []
    names = (" ".join(TITLE.sub(" ", part).split()).strip(" -.") for part in parts)
    return list(dict.fromkeys(n for n in names if NAME.fullmatch(n) and not CAPTION_LABEL.search(n)))


def _date_given(text: str) -> datetime.date | None:
    """The date in the last closing formula: a transcript may hold earlier decisions too."""
    for given in reversed(list(GIVEN.finditer(text, max(0, len(text) - TAIL_LENGTH)))):
        if date := _date(DATE.search(text, given.end(), given.end() + GIVEN_DATE_REACH)):
            return date
    return None


def _date(match: re.Match[str] | None) -> datetime.date | None:
    if not match:
        return None
    day, month, month_name, digits = match.groups()
    year = int(digits) if len(digits) == 4 else FIRST_YEAR + (int(digits) - FIRST_YEAR) % 100
    return calendar_date(year, int(month or MONTH_NUMBERS[month_name]), int(day))


def _outcome(text: str) -> str | None:
    """An appeal that succeeds in any part is "reversed"."""
    ending = text[-OUTCOME_LENGTH:]
    if majority := BY_MAJORITY.search(ending):
        ending = ending[majority.start() :].split("בניגוד")[0]  # "contrary to" the dissent
    ends = {outcome: match.end() for outcome, cue in OUTCOMES.items() for match in cue.finditer(ending)}
    outcome = next(
        (outcome for outcome, end in ends.items() if end > max(ends.values()) - RULING_LENGTH), None
    )
    return "remanded" if outcome == "reversed" and REMANDED.search(ending) else outcome
