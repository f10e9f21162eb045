"""Hebrew in the order that it is read, and the signs that a text has lost that order or its letters."""

import re
from itertools import pairwise

from lawpipes.io.limits import ReadError
from lawpipes.lang.he.direction import SAMPLE_LENGTH, SURE, direction_doubts, is_dated
from lawpipes.text.clean import Draft
from lawpipes.text.mending.margins import margin_numbers

# What runs left to right inside a Hebrew line: 250,000  01.07.2012  31164-02-10  50%  State v. Doe
LEFT_TO_RIGHT = re.compile(r"[A-Za-z](?:[^א-ת()\[\]]{0,200}[A-Za-z0-9])?|\d+(?:[.,:/+-]\d+)*[A-Za-z%]*")
BRACKET = re.compile(r"[()\[\]<>]")
PAIRS = {bracket: pair for pair in ("()", "[]", "<>") for bracket in pair}

# Words that lost their final letter: הנאש(ם) "the defendant", חודשי(ם) before a stop, העונשי(ן) "penal"
CLIPPED_WORDS = re.compile(
    "ה(?:נאש|מתלונ|(?<=שירות ה)מבח|(?<=גזר ה)די|(?<=חוק ה)עונשי|(?<=כתב ה)אישו)(?![א-ת\u0591-\u05c7-])"
)
# A line break or an invisible character, which may stand before a word's last letter
IN_WORD = re.compile("[^ -~א-ת]")
WHOLE_WORDS = ("הנאשם", "המתלונן", "שירות המבחן", "גזר הדין", "חוק העונשין", "כתב האישום")
# A line's number in the margin, copied along with it: גוזר על הנאשם 17 "sentences the defendant to 17"
NUMBER_AT_LINE_END = re.compile(r" (\d\d?) ?\n(?<=[^\n]{30}\n)")
MIN_COUNTED_LINES = 6
ADVICE = "so no number in it can be trusted; get the Word file, or run OCR on the PDF"


def reading_order(printed: str) -> str:
    """Turn a line as printed, from left to right, into the order of reading."""
    return _turn_brackets(printed_order(printed))


def printed_order(text: str) -> str:
    """From the order of reading to that of print, or back."""
    return LEFT_TO_RIGHT.sub(lambda run: run[0][::-1], text)[::-1]


def _turn_brackets(line: str) -> str:
    """Some PDF writers mirror brackets and some don't, so tell opening from closing by the neighbours."""
    unclosed = 0

    def turn(bracket: re.Match[str]) -> str:
        nonlocal unclosed
        before, after = line[bracket.start() - 1 : bracket.start()], line[bracket.end() : bracket.end() + 1]
        starts_word, ends_word = not before.strip(), not after.strip(" .,;:")
        opens = starts_word if starts_word != ends_word else not unclosed
        unclosed = unclosed + 1 if opens else max(0, unclosed - 1)
        return PAIRS[bracket[0]][not opens]

    return BRACKET.sub(turn, line)


def refuse_scrambled(text: str) -> None:
    if "ה" not in text or is_dated(text):
        return
    causes = [cause for cause in direction_doubts(text) if cause in SURE]
    # Only a text whose end has lost its final letters is searched further.
    if not causes and _lacks_finals(text[-SAMPLE_LENGTH:]) and _lacks_finals(IN_WORD.sub("", text)):
        causes = ["the text has lost its Hebrew final letters"]
    if causes:
        raise ReadError(f"{causes[0]}, {ADVICE}")


def _lacks_finals(text: str) -> bool:
    clipped = len(CLIPPED_WORDS.findall(text))
    return clipped > 0 and clipped > sum(map(text.count, WHOLE_WORDS))


def without_line_numbers(lines: list[str]) -> list[str]:
    """Once the lines are joined, nothing can mend the margin's numbers. Any that stay are refused."""
    if not _counts_lines(text := "\n".join(lines)):
        return lines
    draft = Draft(text)
    draft.rewrite(margin_numbers(text, lines))
    if _counts_lines(draft.text):
        raise ReadError(f"the margin's line numbers are mixed into the text, {ADVICE}")
    return draft.text.split("\n")


def _counts_lines(text: str) -> bool:
    """Full lines, one after another, that end in 7, 8, 9 ..."""
    counted = 1
    for above, below in pairwise(NUMBER_AT_LINE_END.finditer(text)):
        follows = int(below[1]) == int(above[1]) + 1 and text.find("\n", above.end(), below.start()) < 0
        counted = counted + 1 if follows else 1
        if counted == MIN_COUNTED_LINES:
            return True
    return False
