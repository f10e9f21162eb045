"""Hebrew letters that a font or a scanner replaced."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.spelling import is_order_word
from lawpipes.lang.he.split_words import TAIL_LENGTH
from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.garbling import LONGEST_UNPUNCTUATED, NO_PUNCTUATION

FINAL_OF = dict(zip("מנצפכ", "םןץףך", strict=True))
# A letter in its inner form at a word's end. Abbreviations have none of the final forms.
# "the defendant": הנאשמ
INNER_AT_END = re.compile("[מנצפכ](?<=[א-ת].)(?![א-ת\"'])")
# A word with its last letter dropped.
# "the defendant": הנאש
NO_FINAL_LETTER = re.compile(r"נאש\b")
LOST_FINALS = "the text has lost its final letters"
HEBREW_OF = {"o": "ס", "l": "ו", "|": "ן"}
# A Latin sign in a Hebrew word.
# "imprisonment": מאoר; "month": חlדש; "examination": מבח|
LATIN_IN_WORD = {
    sign: re.compile(f"[{sign}](?:(?<=[א-ת].)|(?=[א-ת]))(?<![a-zA-Z].)(?![a-zA-Z])") for sign in HEBREW_OF
}
# A scanner's speck in or beside a word or number. Between digits it may part two numbers.
# "the months": החוד~שים; "a fine": ק^נ_ס·; "imprisonment": חודשי |מאסר
SPECKS = {
    **{
        sign: re.compile(rf"\{sign}(?<!\{sign}.)(?!\{sign})(?:(?<=[א-ת\d].)|(?=[א-ת\d]))(?!(?<=\d.)\d)")
        for sign in "~^_·"
    },
    "|": re.compile(r"\|(?<= .)(?=[א-ת]{2})"),
}
# A speck that may also be an apostrophe or a letter, so that only the word without it tells.
# "imprisonment": מא'סר; "imprisonment": מאסר|
DOUBTFUL_SPECKS = {sign: re.compile(f"[{sign}](?<=[א-ת].)(?:(?=[א-ת])|(?<=[א-ת]{{3}}.))") for sign in "'|"}
LETTERS = "".join(map(chr, range(ord("א"), ord("ת") + 1)))


def mend_letters(draft: Draft) -> None:
    text = draft.text
    if len(text) > LONGEST_UNPUNCTUATED and "ה" in text:
        if "ם" not in text:
            draft.sub(INNER_AT_END, lambda letter: FINAL_OF[letter[0]])
            draft.doubts += [LOST_FINALS] if NO_FINAL_LETTER.search(text) else []
        if ". " not in text and ".\n" not in text and ", " not in text:
            draft.doubts.append(NO_PUNCTUATION)
    for sign, speck in SPECKS.items():
        if sign in text:
            draft.sub(speck)
    for sign, speck in DOUBTFUL_SPECKS.items():
        if sign in text and any(_doubtful_specks(speck, draft.text, max(0, len(draft.text) - TAIL_LENGTH))):
            draft.rewrite(_doubtful_specks(speck, draft.text, 0))
    for sign, pattern in LATIN_IN_WORD.items():
        if sign in text:
            draft.sub(pattern, HEBREW_OF[sign])


def _doubtful_specks(pattern: re.Pattern[str], text: str, start: int) -> Iterator[Edit]:
    for speck in pattern.finditer(text, start):
        before, after = text[max(0, speck.start() - 12) : speck.start()], text[speck.end() : speck.end() + 12]
        word = before[len(before.rstrip(LETTERS)) :] + after[: len(after) - len(after.lstrip(LETTERS))]
        if len(word) > 2 and is_order_word(word):
            yield *speck.span(), ""
