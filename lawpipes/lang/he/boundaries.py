"""What tells that another Israeli decision starts. A protocol, verdict and sentence of one case are one."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from lawpipes.rules.boundaries import Ending
from lawpipes.text.clean import CleanText
from lawpipes.text.places import places

_COURT = r"(?:ב?בית[ -]ה?(?:משפט|דין)|בתי[ -]ה?משפט)"
# A line that names a court, and is no sentence.
# "Haifa Magistrates' Court": \nבית משפט השלום בחיפה\n
COURT_LINE = re.compile(rf"\n(?={_COURT}[^\n.,:]{{0,70}}\n)")
# The same in a text that has lost its lines, but not after "by", "before", "of" or "that".
# "Haifa Magistrates' Court, case 1234": סוף. בית משפט השלום בחיפה ת"פ 1234
RUN_IN_COURT = re.compile(rf" (?={_COURT}[^\n.,:\d]{{0,60}}\d{{3}})(?<!ידי |פני | של | כי | את )")
# "versus": \nנגד\n
VERSUS = re.compile(r"\n[- ]{0,3}נ ?ג ?ד[- ]{0,3}\n")
# "that, or before His Honour": בפני:\nכבוד השופט
CAPTION_LINE = re.compile(rf"{VERSUS.pattern}|\n(?<=[בל]פני:\n)כב")
# A court that is cited, by its case.
# "the Supreme Court in appeal 77/19": בית המשפט העליון בע"פ 77/19
CITATION = re.compile(rf'{_COURT}[^\n.,:\d]{{0,30}} ב(?:ר?ע"פ|ת"פ|עפ"ג) \d')
# "court": בית משפט
COURT = re.compile(_COURT)
# "case 1234-05-20": ת"פ 1234-05-20; "appeal 77/19": ע"פ 77/19
CASE_NUMBER = re.compile(r"(?<![\d/-])(?:\d{1,6}-\d\d-\d\d|\d{2,6}/\d\d)(?![\d/])")
# "before the honourable": בפני כב'
BENCH = re.compile(r"[בל]פני ?:?\s(?:כב|ה?שופט|הרכב)")
# "versus": \nנגד\n; "before the honourable": בפני כב'
PARTIES = re.compile(rf"[\s-]נ ?ג ?ד[\s-]|{BENCH.pattern}")
# "given today": ניתן היום; "the right of appeal": זכות ערעור; "this text is subject to editing": נוסח מסמך זה
CLOSING = re.compile("ניתנ?[ןה] (?:היום|והודע|ביום|בז)|זכות ה?ערעור|נוסח (?:מסמך )?זה")
# "Sentence": \nגזר דין\n
SENTENCE_TITLE = re.compile(r"\nג ?ז ?ר[ -]{0,3}ד ?י ?ן[^\n.]{0,30}\n")
# The Nevo database's two last lines, which come in either order.
# "subject to editing", in its new and its old wording; "click here"
PUBLISHERS_ENDS = ("שינויי ניסוח ועריכה", "שינויי עריכה וניסוח", " הקש כאן")
# "this text is subject to changes": זה כפוף לשינויי
PUBLISHERS_NOTICE = re.compile("זה כפוף לשינויי")
# What a court tells the parties once, after its sentence.
# "appeal within 45 days": זכות ערעור תוך 45 יום
RIGHT_OF_APPEAL = re.compile("זכות ה?ערעור")
# The line that dates a decision, and the signature below it.
# "given today ... Dan Arzi, judge": ניתן היום, 3 מרץ 2021.\nדן ארזי, שופט\n
DATE_LINE = re.compile(r"ניתנ?[ןה] (?:היום|והודע|ביום)[^\n]{0,120}\n(?:[^\n]{0,30}שופט[^\n]{0,15}\n)?")
# "suspended imprisonment": מאסר על תנאי; "actual imprisonment": מאסר בפועל
TERM = re.compile("מאסר (?:על[ -]תנאי|מותנה|בפועל)")
# "I sentence the defendant": אני גוזר על הנאשם; "we impose": אנו מטילים על
SENTENCES = re.compile("(?:אני|אנו|הנני) (?:גוזר|מטיל|דנ?[ןהי]|משית)[א-ת]{0,2} (?:על|את)")
# A term that is not suspended, nor in place of a fine
_SERVED = r"(?![^.\n]{0,60}(?:תנאי|מותנ|אולם|אלא אם|לא ירצה|קנס))[^.\n]{0,60}מאסר"
# What only a whole order has before it: a title, a court, an appeal, a list's lead-in, or the term.
# "Sentence": גזר דין\n; "the appellant": המערער; "the following punishments": העונשים הבאים
# "I sentence him to a year in prison": אני גוזר עליו שנת מאסר; "a. A fine": א. קנס
# And the last lines. "given today": ניתן היום; "this text is subject to editing": נוסח מסמך זה
ISRAELI_ENDING = Ending(
    opening=re.compile(
        r"(?m:^(?:(?:ג ?ז ?ר|פ ?ס ?ק|הכרעת)[ -]{0,3}ה?ד ?י ?ן|ה ?ח ?ל ?ט ?ה).{0,20}$)"
        rf"|\A\W{{0,9}}{_COURT}|{BENCH.pattern}|המערער|המשיב|הערעור נדחה"
        r"|(?:עונשים|ענישה) (?:הבא|כדלק|כמפורט)|(?:\A|\n(?=.{0,40}מאסר))[א1][.)] "
        rf"|(?:גוזר|מטיל|משית| דנ?[ןהי](?:ם|\b))[א-ת]{{0,2}} (?:[^.\n]{{0,100}}:|{_SERVED})"
        rf"|\A(?:\d\d? חודשי |(?=מאסר [בל])){_SERVED}"
    ),
    penalty=re.compile("מאסר|קנס|פיצוי|נאש[םמ]|תנאי|ערעור"),
    closing=re.compile("ניתנ?[ןה],? (?:היום|והודע)|נוסח מסמך זה"),
)
LONGEST_CAPTION = 900
CAPTION_TOP = 450
LONGEST_COURT_LINE, LONGEST_KIND = 60, 8
LONGEST_CLOSING = 1500
LONGEST_SIGNATURES = 300
SHORTEST_DECISION = 150
LONGEST_STAY = 1000


def later_starts(clean: CleanText) -> list[int]:
    text = clean.text
    had_lines = all(each.count("\n", 0, LONGEST_CAPTION) > 3 for each in (text, clean.source))
    patterns = (COURT_LINE,) if had_lines else (COURT_LINE, RUN_IN_COURT)
    courts = (court for pattern in patterns for court in pattern.finditer(text, SHORTEST_DECISION))
    captions = {*(court.end() for court in courts), *_captions_above_parties(text)}
    candidates = [(start, False) for start in captions] + [(end, True) for end in _publishers_ends(text)]
    starts, signs = [0], _Signs(text)
    for start, is_after_end in sorted(candidates):
        has_room = min(start - starts[-1], len(text) - start) >= SHORTEST_DECISION
        if has_room and _opens_another(signs, starts[-1], start, is_after_end):
            starts.append(start)
    extents = pairwise([*starts, len(text)])
    return sorted([*starts[1:], *(start for extent in extents for start in _after_closings(text, *extent))])


def _captions_above_parties(text: str) -> Iterator[int]:
    """The court's line may have run into the decision above, or have gone as a running head."""
    for versus in CAPTION_LINE.finditer(text, CAPTION_TOP):
        if numbers := list(CASE_NUMBER.finditer(text, versus.start() - CAPTION_TOP, versus.start())):
            at = numbers[-1].start()
            courts = list(COURT.finditer(text, max(0, at - LONGEST_COURT_LINE), at))
            yield courts[-1].start() if courts else max(text.rfind("\n", 0, at) + 1, at - LONGEST_KIND)


def _publishers_ends(text: str) -> list[int]:
    last = len(text) - SHORTEST_DECISION
    ends = [at + len(words) for words in PUBLISHERS_ENDS for at in places(text, words, 0, max(0, last))]
    return [
        end + text[end].isspace()
        for end in ends
        if not any(words in text[end : end + LONGEST_SIGNATURES] for words in PUBLISHERS_ENDS)
    ]


class _Signs:
    """Where a text has each sign. A text with many captions is searched once for all of them."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._found: dict[re.Pattern[str], list[int]] = {}

    def _starts(self, sign: re.Pattern[str]) -> list[int]:
        if sign not in self._found:
            self._found[sign] = [match.start() for match in sign.finditer(self.text)]
        return self._found[sign]

    def between(self, start: int, end: int, *signs: re.Pattern[str]) -> bool:
        found = map(self._starts, signs)
        return any(bisect_left(starts, start) < bisect_left(starts, end - 1) for starts in found)

    def on_both_sides(self, previous: int, start: int, *signs: re.Pattern[str]) -> bool:
        end = len(self.text)
        return any(
            self.between(previous, start, sign) and self.between(start - 1, end, sign) for sign in signs
        )


def _opens_another(signs: _Signs, previous: int, start: int, is_after_end: bool) -> bool:
    text = signs.text
    caption = text[start : start + LONGEST_CAPTION]
    has_parties = PARTIES.search(caption)
    if not (has_parties or is_after_end):
        return False
    earlier = CASE_NUMBER.findall(text, previous, min(start, previous + LONGEST_CAPTION))
    number = CASE_NUMBER.search(caption)
    is_other_case = bool(has_parties and number and earlier and number[0] not in earlier)
    if is_after_end:
        once_each = (SENTENCE_TITLE, TERM, RIGHT_OF_APPEAL, PUBLISHERS_NOTICE)
        return is_other_case or signs.on_both_sides(previous, start, *once_each)
    is_closed = bool(CLOSING.search(text, max(previous, start - LONGEST_CLOSING), start))
    # A wrapped line of the reasons may name a court, and go on to a precedent "against" someone.
    if CITATION.match(caption) or not (
        is_closed or VERSUS.search(caption) or BENCH.search(caption, 0, CAPTION_TOP)
    ):
        return False
    if is_other_case:
        # The captions of joined cases follow each other, with no sentence between them.
        is_long = start - previous > LONGEST_CLOSING
        return is_closed or is_long or signs.between(previous, start, SENTENCE_TITLE, SENTENCES)
    if not (earlier and number) and signs.on_both_sides(previous, start, SENTENCE_TITLE, SENTENCES):
        return True
    if not earlier and signs.between(previous, start, SENTENCES):
        return bool(number)
    # One case: it takes two whole sentences.
    is_ended = is_closed or bool(VERSUS.search(caption) and signs.between(previous, start, CLOSING))
    return is_ended and signs.on_both_sides(previous, start, SENTENCE_TITLE)


def _after_closings(text: str, start: int, end: int) -> Iterator[int]:
    """With no caption to tell: a sentence is closed and dated, and a second one follows and is closed too."""
    for right in RIGHT_OF_APPEAL.finditer(text, start, end - 2 * SHORTEST_DECISION):
        at = right.end()
        dated = at > start and DATE_LINE.search(text, at, at + LONGEST_CLOSING)
        again = dated and RIGHT_OF_APPEAL.search(text, dated.end(), end)
        if not (dated and again and _imposes(text, max(start, at - 2 * LONGEST_CLOSING), at)):
            continue
        if _imposes(text, dated.end(), again.start()):
            court = COURT.search(text, dated.start(), dated.end() + LONGEST_SIGNATURES)
            is_caption = court and PARTIES.search(text, court.end(), court.end() + LONGEST_CAPTION)
            yield (start := court.start() if court and is_caption else dated.end())


def _imposes(text: str, start: int, end: int) -> bool:
    """A short decision that stays a sentence names its term too."""
    is_long = end - start > LONGEST_STAY
    return bool(SENTENCES.search(text, start, end) or (is_long and TERM.search(text, start, end)))
