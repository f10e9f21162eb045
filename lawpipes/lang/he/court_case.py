"""The court, case number, judges, date and outcome of an Israeli decision."""

import re

from lawpipes.lang.he.courts import TOWNS, Court, closed_up, identify
from lawpipes.lang.he.dates import caption_date, date_given
from lawpipes.lang.he.judges import read_judges
from lawpipes.records import CourtCase

HEADER_LENGTH = 1500
CASE_NUMBER_LINES = 20
OUTCOME_LENGTH = 2500

# Where the caption ends and other cases begin to be named.
# "appeal from": \nערעור על; "legislation cited": \nחקיקה שאוזכרה; "sentence": \nגזר דין
CAPTION_END = re.compile(
    r"\n\s?(?:(?:בקשת רשות )?ערעור(?:ים)? על|בקש(?:ה|ת) ל|חקיקה שאוזכרה|מיני-רציו"
    r"|(?:ג ?ז ?ר|פ ?ס ?ק)[ -]{0,4}(?:ה ?)?ד ?י ?ן)"
)
# A quotation mark ends a court's name, except in a town's short form. "Petah Tikva": פ"ת
_SHORT_TOWNS = [town for town in TOWNS if '"' in town]
_TOWNS_QUOTE = "|".join('(?<=[ ב]{})"(?={})'.format(*town.split('"')) for town in _SHORT_TOWNS)
# It opens a line or a column, or follows the name of its department. Its town may have the next line.
# "the District Court in Haifa": בית המשפט המחוזי בחיפה
COURT = re.compile(
    r"""(?:^(?:המחלקה [א-ת]{3,12})?|\t| {3})[ \t]{0,40}ב?"""
    r"""((?:בית[ -]{1,2}ה?(?:משפט|דין)|בי[הת]?מ"ש) (?:(?:המחוזי|השלום) ?\n(?=ב(?!פני|עני|שבת)))?"""
    rf"""(?:[א-ת' ()-]|{_TOWNS_QUOTE}){{3,70}}?)"""
    rf"""(?= ?$| ?\t| {{3}}| בשבתו|,| (?!ב?(?:{"|".join(_SHORT_TOWNS)})(?! ?\d))[א-ת]{{1,3}}["'.]"""
    r"| ?\d| [בל]פני)",
    re.MULTILINE,
)
# In a caption the court's name ends its line, or goes on with בשבתו "sitting as".
AFTER_COURT = ("\n", " \n", "\t", " בשבתו")
# Old captions have a bare פ, or no kind.
# "CrimC 1234-05-20": ת"פ 1234-05-20; "CrimA 123/20": ע"פ 123/20
CASE_NUMBER = re.compile(
    r"""(?:(?<![\w"])(?P<kind>[א-ת]{1,4}"[א-ת]{1,2}|(?:[א-ת]\. ?){1,3}[א-ת]?|[עת]?פ[חגק]?'?|תיק פלילי)"""
    r"""[ \t]{0,9}(?:\([^()\n]{1,20}\))?[ \t:]{0,9})?"""
    r"(?<![\d/.-])(?P<number>\d{1,6}-(?:0[1-9]|1[0-2])-\d\d|\d{1,6}[/-]\d\d)(?![\d/-]|\.\d)"
)
# "criminal appeal": עפ; "by leave": רעפ; "further hearing": דנפ
APPEAL_KIND = re.compile("ר?ע|דנ")
RETRIAL_KIND = "מח"
SUPREME = "העליון"

_APPEAL = r"ה?ערעור(?:ים|ו|ה|ם|יהם|י)?\b"
_THE_APPEAL = rf"(?:,? [א-ת]{{2,8}},?){{0,2}} (?:את )?{_APPEAL}"
_APPEAL_IS = rf"{_APPEAL}[^.\n]{{0,70}}?(?<! לא) "
OUTCOMES = {
    # "the appeal is allowed": הערעור מתקבל; "we allow the appeal": אנו מקבלים את הערעור
    # "the other parts of the sentence stand": יתר רכיבי גזר הדין יעמדו בעינם
    "reversed": re.compile(
        rf"{_APPEAL_IS}(?:מתקבל(?:ים)?|יתקבלו?|להתקבל)\b"
        rf"|(?<!אין )(?<!מקום )(?<!לא )(?<!בידי )(?<!בידינו )(?:לקבל|מקבלים|נקבל|על קבלת){_THE_APPEAL}"
        r"|(?:יתר|שאר) (?:רכיבי|חלקי) גזר"
    ),
    # "the appeal is dismissed": הערעור נדחה; "to dismiss the appeal": לדחות את הערעור
    "dismissed": re.compile(
        rf"{_APPEAL_IS}(?:נדח(?:ה|ית|ים)|יידח[הו]|להידחות|ל?דחייה)\b"
        rf"|(?:לדחות|דוחים|דוחה|נדחה|דחיית){_THE_APPEAL}"
    ),
    # "the appeal is struck out": הערעור נמחק
    "withdrawn": re.compile(rf"{_APPEAL_IS}(?:נמחק(?:ים)?|יימחק)\b"),
}
# The opinion just before it may be the dissent.
# "decided by a majority": הוחלט ברוב דעות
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
        return CourtCase(date=date_given(text))
    court = found and closed_up(" ".join(found[1].split()).strip(" -("))
    known = identify(court) if court else Court()
    kind, case_number = _case_number(caption)
    instance = _instance(court, kind)
    return CourtCase(
        court=court,
        instance=instance,
        case_number=case_number,
        date=date_given(text) or (caption_date(caption) if instance == "trial" and end else None),
        judges=read_judges(caption, text) or None,
        outcome=_outcome(text) if instance in ("appeal", "final_appeal") else None,
        court_name=known.name,
        court_level=known.level,
        region=known.region,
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
