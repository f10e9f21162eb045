"""Hebrew in the order that it is read, and the signs that a text has lost that order or its letters."""

import re
from itertools import pairwise

from lawpipes.io.limits import ReadError
from lawpipes.text.scripts import HEBREW

# What runs left to right inside a Hebrew line: 250,000  01.07.2012  31164-02-10  50%  State v. Doe
LEFT_TO_RIGHT = re.compile(r"[A-Za-z](?:[^א-ת()\[\]]{0,200}[A-Za-z0-9])?|\d+(?:[.,:/+-]\d+)*[A-Za-z%]*")
BRACKET = re.compile(r"[()\[\]<>]")
PAIRS = {bracket: pair for pair in ("()", "[]", "<>") for bracket in pair}

# Phrases of any judgment, whose words never stand the other way round:
# "the court", "suspended", "actual imprisonment", "the indictment", "the sentence", "months of imprisonment"
FIXED_PHRASES = ("בית המשפט", "על תנאי", "מאסר בפועל", "כתב האישום", "גזר הדין", "חודשי מאסר")
SWAPPED_PHRASES = tuple(" ".join(reversed(phrase.split())) for phrase in FIXED_PHRASES)
# Five letters take a final form, which never starts a word: םשאנה is הנאשם, "the defendant", backwards.
FINAL_LETTERS = "ךםןףץ"
STARTS_WITH_FINAL = re.compile(f" [{FINAL_LETTERS}][א-ת]")
ENDS_WITH_FINAL = re.compile(f"[א-ת][{FINAL_LETTERS}] ")
# Words that lost their final letter: הנאש(ם) "the defendant", חודשי(ם) before a stop, העונשי(ן) "penal"
CLIPPED_WORDS = re.compile(
    "ה(?:נאש|מתלונ|(?<=שירות ה)מבח|(?<=גזר ה)די|(?<=חוק ה)עונשי|(?<=כתב ה)אישו)(?![א-ת\u0591-\u05c7-])"
)
WHOLE_WORDS = ("הנאשם", "המתלונן", "שירות המבחן", "גזר הדין", "חוק העונשין", "כתב האישום")
# 000,052 is 250,000 backwards, and 2102.70.10 a date.
REVERSED_NUMBER = re.compile(r" (?:0\d\d,\d|\d[0-3]02[./](?:\d0|[012]1)[./]\d|\d[5-9]91[./]\d\d?[./]\d)")
NUMBER = re.compile(r" (?:[1-9]\d{0,2},\d{3}|\d\d?[./]\d\d?[./](?:19|20)\d\d)\b")
# A line's number in the margin, copied along with it: גוזר על הנאשם 17 "sentences the defendant to 17"
NUMBER_AT_LINE_END = re.compile(r" (\d\d?) ?\n(?<=[^\n]{30}\n)")
MIN_COUNTED_LINES = 6
OPENING, CLOSING = 800, 2_200  # characters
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
    """Such damage runs through a text, so one whose heading and order are sound is not searched further."""
    try:
        _check(text if len(text) <= OPENING + CLOSING else f"{text[:OPENING]}\n{text[-CLOSING:]}")
    except ReadError:
        _check(text)


def _check(text: str) -> None:
    """Each check weighs damaged forms against sound ones, so that a typing slip condemns no document."""
    if not HEBREW.search(text):
        return
    if _outnumbers(STARTS_WITH_FINAL, ENDS_WITH_FINAL, text):
        raise ReadError(f"the Hebrew letters are stored in reverse order, {ADVICE}")
    swapped = sum(map(text.count, SWAPPED_PHRASES))
    if swapped and swapped > sum(map(text.count, FIXED_PHRASES)):
        raise ReadError(f"the Hebrew words are stored in reverse order, {ADVICE}")
    if _outnumbers(REVERSED_NUMBER, NUMBER, text):
        raise ReadError(f"the digits are stored in reverse order, {ADVICE}")
    clipped = len(CLIPPED_WORDS.findall(text))
    if clipped and clipped > sum(map(text.count, WHOLE_WORDS)):
        raise ReadError(f"the text has lost its Hebrew final letters, {ADVICE}")


def refuse_line_numbers(text: str) -> None:
    """Full lines, one after another, that end in 7, 8, 9 ... Once they are joined, nothing can mend them."""
    counted = 1
    for above, below in pairwise(NUMBER_AT_LINE_END.finditer(text)):
        follows = int(below[1]) == int(above[1]) + 1 and text.find("\n", above.end(), below.start()) < 0
        counted = counted + 1 if follows else 1
        if counted == MIN_COUNTED_LINES:
            raise ReadError(f"the margin's line numbers are mixed into the text, {ADVICE}")


def _outnumbers(damaged: re.Pattern[str], sound: re.Pattern[str], text: str) -> bool:
    count = len(damaged.findall(text))
    return count > 0 and count > len(sound.findall(text))
