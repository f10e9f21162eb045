"""One line for each paragraph of a Hebrew text, however it was wrapped or run together."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from lawpipes.text.clean import Draft, Edit

# A list item's number or letter: "א.", "12)", "(ב)"
LIST_MARKER = r"(?:\(?(?:\d{1,3}|[א-ת]{1,2})[.)](?!\d)|[-*•\uf0b7])"
# "b. A fine": ב. קנס; "defendant 2:": נאשם 2:; "given today": ניתן היום; "fine: 500": קנס: 500
NEW_ITEM = re.compile(
    rf" ?(?:(?!ל[והי]\.|[בז][והם]\.|[א-ת]{{1,2}}\.[א-ת]\.){LIST_MARKER}"
    r"|(?:על |לגבי )?[הל]?נאשמ?[םת] (?:מס' ?)?\d+ ?[:-]? ?$|ניתנ?[ןה] היום|$"
    r"|(?:מאסר[א-ת ]{0,8}|קנס|פיצוי)(?::| -) )"
)
_DANGLING = (
    "חודשי|שנות|ימי|שנת|של|למשך|במשך|בסך|על|בן|בת|עבודות|או|את|העונשים|לתקופה|ו-|ל-|ב-|כי"
    "|הפעלת|ירצה|ירצה הנאשם|ישא|יישא|מתוכם|מתוכן|מהן"
)
_GOES_ON = (
    "וחצי|בסך|מאסר תמורת[וה]|תמורת[וה]|"
    'של|על[ -]תנאי|עולם|מותנה|לריצוי|לתקופה|למשך|מתוכם|מתוכן|תנאי|בפועל|חודשי|חודשים|שנים|שנות|ש"ח|₪'
)
# A line break after a word that no phrase ends with, or before one that none begins with.
# "12 months of imprisonment": 12 חודשי\nמאסר; "suspended imprisonment": מאסר על\nתנאי
# "45 days of imprisonment": של 45\nיום מאסר; "five (5) months": חמישה\n(5) חודשי מאסר
SURE_WRAP = re.compile(
    r"\n(?<![.:;\n]\n)(?=[^\n])(?:(?<=[א-ת]{3},\n)(?!(?:\(?\w{1,2}[.)] |כב|ה?שופט))|"
    + "|".join(rf"(?<= {word}\n)" for word in _DANGLING.split("|"))
    + rf"|(?=(?:{_GOES_ON})(?![א-ת])(?!\n| ה|:))"
    # A scraper gives the word of a link a line of its own. "a month in prison": חודש\nמאסר\nבכלא
    + r"|(?=(?:מאסר|קנס)\n(?!מאסר|קנס))|(?<=[^.:;\n]\nמאסר\n)(?!מאסר)|(?<=[^.:;\n]\nקנס\n)(?!קנס)"
    + r"|(?=\((?:\d\d?|[א-ת]{3,}[א-ת ]*)\) (?:חודשים?|שנות|שנים|ימים?) )"
    + r"|(?:(?<=\. \d חודשים\n)|(?<=\. \d\d חודשים\n))(?=מאסר)"
    + r"|(?<=\d\n)(?<![./:]\d\n)(?<![./:]\d\d\n)(?<!\d{4}\n)(?<!נאשם \d\n)(?=(?:יום|ימי|ימים|שעות|חודש) ))"
)
# What looks like an item's mark, but ends the sentence above or gives its quantity.
# "... 12.": 12.; "- 9 months": - 9 חודשים
FALSE_ITEM = re.compile(r"\d{1,3}[.)]\.?$|\d{1,3}\) חודש|- ")
# "versus": \nנגד\n
CAPTION = re.compile("\nנגד\n")
# "Sentence": גזר דין; "Judgment": פסק-דין
TITLE = re.compile(r"(?:ג ?ז ?ר|פ ?ס ?ק|הכרעת)[ -]{0,3}ד ?י ?ן|ה ?ח ?ל ?ט ?ה")
# "a space at a line's end": א \nב; "or at its start": א\n ב
PADDED_BREAK = re.compile(r"\n(?:(?<= \n)|(?= ))")
# "the same, or a blank line": א\n\nב
LOOSE_BREAK = re.compile(r"\n(?:(?<= \n)|[ \n])")
# A hyphen at a line's end, unless it follows a whole word: a final letter, "on" (על) or "house" (בית).
# "imprisonment": מא-\nסר
HYPHENATION = re.compile(r"-\n(?<=[א-ת]{2}-\n)(?<![םןץףך]-\n)(?<![ \n]על-\n)(?<!בית-\n)(?=[א-ת])")
# No word ends in a letter's inner form.
# "the defendant": הנ-\nאשם
SURE_HYPHENATION = re.compile(r"-\n(?<=[א-ת][מנצכ]-\n)(?=[א-ת])")
# "a word on each line": א\nב
LINE_BREAKS = re.compile(r"\n+")
# "blank lines": א\n\n\nב
BLANK_LINES = re.compile(r"\n\n+")
# Where a line began, in a text that has lost its line breaks.
# "as follows: a. Imprisonment": כדלקמן: א. מאסר
LOST_BREAK = re.compile(
    r" (?:(?<=[.:;] )(?=\(?(?:\d{1,2}|[א-י])[.)] |ניתנ?[ןה] היום|זכות ערעור)"
    r"|(?<=\d\.\d\d\. )|(?<=[.:] )(?=ה?נאשמ?[םת] \d:)|(?=[ב-ט]\. (?:קנס|מאסר|פיצוי|ישולם))"
    r"|(?<=להלן )(?=מאסר)|(?<=: )(?=(?:\S+ ){0,2}?ל?מאסר)"
    r"|(?:(?<=שופט )|(?<=שופטת ))(?=גזר דין )|(?<=שופט גזר דין )|(?<=שופטת גזר דין )"
    r"|(?=מיני-רציו:|חקיקה שאוזכרה:))"
)
# "before Judge Levi Sentence The defendant": בפני השופט לוי גזר דין הנאשם
RUN_IN_TITLE = re.compile(
    r" (?:גזר|פסק|הכרעת)[ -]דין(?: \((?:[^()]{1,30})\))? (?!של|ש[א-ת]|זה|בעניין|ב[א-ת]{2})"
)
# "the following punishments:": העונשים הבאים: מאסר
LIST_OPENING = re.compile(r"(?:העונשים הבאים|עונשים כדלקמן):(?=\s)")
# "imprisonment; a fine": מאסר; קנס
ITEM_GAP = re.compile(
    r" (?:(?<=; )|(?<=[א-ת]{2}\. )(?=\d{1,2} חודש|מאסר|קנס|פיצוי)|(?<=הבאים: )|(?<=כדלקמן: ))"
)
LONGEST_FRONT_MATTER = 6000
LONGEST_PARAGRAPHS = 1200
NARROWEST_WRAP, WIDEST_WRAP = 20, 260
WIDEST_RAGGED = 130
FULL_LINE = 0.8
FEWEST_SURE_WRAPS = 3
LINES_IN_CAPTION = 60
# The ends of the Nevo database's last lines: "click here", "wording and editing"
PUBLISHERS_LINES = ("הקש כאן", "ניסוח ועריכה")
STOPS = (".", ":", ";")
LINE_ENDS = (*STOPS, *PUBLISHERS_LINES)


def restore_lines(draft: Draft) -> None:
    lines = draft.text.split("\n")
    if len(lines) - 1 <= len(draft.text) // (2 * LONGEST_PARAGRAPHS) and len(draft.text) > WIDEST_WRAP:
        _break_lines(draft)
        return
    steps = len(draft.steps)
    lengths = sorted(map(len, lines))
    breaks = list(LOOSE_BREAK.finditer(draft.text))
    is_loose = bool(breaks)
    if any(each[0] != "\n\n" or draft.text.startswith(" ", each.end()) for each in breaks):
        draft.rewrite(_padding(draft.text))
    if len(lines) > LINES_IN_CAPTION and lengths[len(lengths) * 97 // 100] < NARROWEST_WRAP:
        draft.sub(LINE_BREAKS, " ")
        _break_lines(draft)
        return
    # Text that is not wrapped needs no more than the sure joins, and its blank lines say nothing.
    if lengths[len(lengths) * 9 // 10] > WIDEST_WRAP:
        if is_loose:
            draft.sub(BLANK_LINES, "\n")
        draft.sub(SURE_WRAP, " ")
        return
    # Blank lines mark paragraphs, unless they follow nearly every line.
    text = draft.text
    if is_loose and (2 * text.count("\n\n") >= 0.9 * text.count("\n") or "\n\n\n" in text):
        draft.sub(BLANK_LINES, "\n")
    _join_wraps(draft, draft.text.split("\n") if len(draft.steps) > steps else lines)
    if is_loose:
        draft.sub(BLANK_LINES, "\n")
        draft.sub(SURE_WRAP, " ")  # a page that ends inside a phrase leaves a blank line there


def _padding(text: str) -> Iterator[Edit]:
    for padded in PADDED_BREAK.finditer(text):
        yield from ((at, at + 1, "") for at in (padded.start() - 1, padded.end()) if text[at : at + 1] == " ")


def _break_lines(draft: Draft) -> None:
    draft.sub(LOST_BREAK, "\n")
    if opening := LIST_OPENING.search(draft.text):
        draft.rewrite((*gap.span(), "\n") for gap in ITEM_GAP.finditer(draft.text, opening.end()))
    if title := RUN_IN_TITLE.search(draft.text, 0, LONGEST_FRONT_MATTER):
        draft.rewrite((at, at + 1, "\n") for at in (title.start(), title.end() - 1))


def join_cut_words(draft: Draft) -> None:
    """Undo hyphenation, and a cut at a fixed column such as `fold` makes."""
    if SURE_HYPHENATION.search(draft.text):
        draft.sub(HYPHENATION)
    if max(map(len, draft.text[:LONGEST_FRONT_MATTER].split("\n"))) > WIDEST_WRAP:
        return
    lines = draft.text.split("\n")
    width = max(map(len, lines))
    full = [line for line in lines if len(line) == width]
    is_even = len(full) >= max(3, 0.7 * sum(len(line) > 0.9 * width for line in lines))
    if is_even and any(line.endswith((" ", "מ", "נ", "כ", "צ")) for line in full):
        cut = [len(line) == width and not _ends_paragraph(line, then) for line, then in pairwise(lines)]
        draft.rewrite(_joins(lines, cut, ""))


def _is_finished(line: str) -> bool:
    """Initials end with a point too."""
    return line.endswith(LINE_ENDS) and not (line[-1] == "." and line[-3:-2] == "." and line[-2].isalpha())


def _ends_paragraph(line: str, following: str) -> bool:
    return line.endswith(STOPS) and following[:1].isalpha()


def _joins(lines: Sequence[str], joined: Sequence[bool], glue: str) -> Iterator[Edit]:
    ends = accumulate(len(line) + 1 for line in lines)
    return ((end - 1, end, glue) for end, join in zip(ends, joined, strict=False) if join)


def _join_wraps(draft: Draft, lines: Sequence[str]) -> None:
    """A space for each line end that only the page's width put there."""
    text = draft.text
    sure = [wrap.start() for wrap in SURE_WRAP.finditer(text)]
    lengths = sorted(map(len, lines))
    width, widest = lengths[len(lengths) * 9 // 10], lengths[len(lengths) * 97 // 100]
    # Text from a web page's source breaks anywhere, so that a short line says nothing.
    early = sum(at - text.rfind("\n", 0, at) < 0.6 * width for at in sure)
    if widest > max(WIDEST_RAGGED, 1.3 * width) and not early and len(sure) < FEWEST_SURE_WRAPS:
        draft.rewrite((at, at + 1, " ") for at in sure)
        return
    is_open = [
        bool(line) and not _is_finished(line) and not NEW_ITEM.match(then) for line, then in pairwise(lines)
    ]
    is_full = [
        goes_on and len(line) + len(then.partition(" ")[0]) >= FULL_LINE * width
        for goes_on, (line, then) in zip(is_open, pairwise(lines), strict=True)
    ]
    is_wrapped = sum(is_full) >= max(2, len(lines) / 6) and NARROWEST_WRAP <= widest <= 1.3 * width
    body = next((row + 1 for row, line in enumerate(lines[:LINES_IN_CAPTION]) if TITLE.fullmatch(line)), 0)
    is_ragged = (
        early >= max(1, len(lines) / 40, len(sure) / 5)
        or (
            not body
            # An excerpt may join two wrapped pieces on one line.
            and (lengths[len(lengths) // 2] if sure else widest) <= WIDEST_RAGGED
            and sum(is_open) >= len(lines) / 6
            and not CAPTION.search(text[:600])
        )
    )
    # Lines of several widths, as where some were joined: most stop in mid-sentence, some surely.
    if (
        not is_wrapped
        and len(sure) >= max(FEWEST_SURE_WRAPS, len(lines) / 15)
        and 2 * sum(is_open) > len(lines)
    ):
        is_ragged = True
    if is_wrapped or is_ragged:
        joined = [
            (full or (is_ragged and row >= body and (goes_on or _runs_into_number(line, then))))
            and not (TITLE.fullmatch(then) or TITLE.fullmatch(line))
            for row, (full, goes_on, (line, then)) in enumerate(
                zip(is_full, is_open, pairwise(lines), strict=True)
            )
        ]
        sure = sorted({*sure, *(start for start, _, _ in _joins(lines, joined, " "))})
    draft.rewrite((at, at + 1, " ") for at in sure)


def _runs_into_number(line: str, following: str) -> bool:
    return bool(line and not line.endswith(STOPS) and FALSE_ITEM.match(following))
