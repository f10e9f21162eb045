"""What tells that another Israeli decision starts. A protocol, verdict and sentence of one case are one."""

import re

from lawpipes.text.clean import CleanText

_COURT = r"(?:ב?בית[ -]ה?(?:משפט|דין)|בתי[ -]ה?משפט)"
# A line that names a court, and is no sentence.
# "Haifa Magistrates' Court": \nבית משפט השלום בחיפה\n
COURT_LINE = re.compile(rf"\n(?={_COURT}[^\n.,:]{{0,70}}\n)")
# The same in a text that has lost its lines.
# "Haifa Magistrates' Court, case 1234": סוף. בית משפט השלום בחיפה ת"פ 1234
RUN_IN_COURT = re.compile(rf" (?={_COURT}[^\n.,:\d]{{0,60}}\d{{3}})")
# "case 1234-05-20": ת"פ 1234-05-20; "appeal 77/19": ע"פ 77/19
CASE_NUMBER = re.compile(r"(?<![\d/-])(?:\d{1,6}-\d\d-\d\d|\d{2,6}/\d\d)(?![\d/])")
# "versus": \nנגד\n; "before the honourable": בפני כב'
PARTIES = re.compile(r"\sנ ?ג ?ד\s|[בל]פני:?\s(?:כב|ה?שופט|הרכב)")
# "given today": ניתן היום; "the right of appeal": זכות ערעור; "this text is subject to editing": נוסח מסמך זה
CLOSING = re.compile("ניתנ?[ןה] (?:היום|והודע|ביום|בז)|זכות ה?ערעור|נוסח מסמך זה")
# "Sentence": \nגזר דין\n
SENTENCE_TITLE = re.compile(r"\nג ?ז ?ר[ -]{0,3}ד ?י ?ן[^\n.]{0,30}\n")
# One of the Nevo database's two last lines, which come in either order.
# "click here. Sentence ...": באתר נבו - הקש כאן\nגזר דין
PUBLISHERS_END = re.compile(
    r"\n(?:(?<=הקש כאן\n)|(?<=ניסוח ועריכה\n))(?!(?:[^\n]{0,60}\n){0,3}(?:נוסח מסמך|בעניין עריכה))"
)
LONGEST_CAPTION = 900
LONGEST_CLOSING = 1500
SHORTEST_DECISION = 150


def later_starts(clean: CleanText) -> list[int]:
    text = clean.text
    has_lines = text.count("\n", 0, LONGEST_CAPTION) > 3
    courts = (COURT_LINE if has_lines else RUN_IN_COURT).finditer(text, SHORTEST_DECISION)
    found = sorted([*courts, *PUBLISHERS_END.finditer(text)], key=re.Match.end)
    starts = [0]
    for match in found:
        start = match.end()
        if min(start - starts[-1], len(text) - start) >= SHORTEST_DECISION and _opens_another(
            match, starts[-1]
        ):
            starts.append(start)
    return starts[1:]


def _opens_another(match: re.Match[str], previous: int) -> bool:
    text, start = match.string, match.end()
    caption = text[start : start + LONGEST_CAPTION]
    if match.re is PUBLISHERS_END:
        if not (PARTIES.search(caption) or SENTENCE_TITLE.search(text, start - 1)):
            return False
    elif not PARTIES.search(caption) or not (
        CLOSING.search(text, max(previous, start - LONGEST_CLOSING), start)
        or ("\nנגד\n" in caption and SENTENCE_TITLE.search(text, previous, start))
    ):
        return False
    earlier = CASE_NUMBER.findall(text, previous, min(start, previous + LONGEST_CAPTION))
    number = CASE_NUMBER.search(caption)
    if number and earlier and number[0] not in earlier:
        return True
    # One case, or no numbers to tell: it takes two whole sentences.
    return bool(
        (match.re is PUBLISHERS_END or not earlier or CLOSING.search(text, previous, start))
        and SENTENCE_TITLE.search(text, previous, start)
        and SENTENCE_TITLE.search(text, start - 1)
    )
