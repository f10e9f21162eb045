"""Hebrew letters that a font or a scanner replaced."""

import re

from lawpipes.text.clean import Draft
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
# A scanner's speck in or beside a word.
# "the months": החוד~שים; "a fine": ק^נ_ס·; "imprisonment": חודשי |מאסר
SPECKS = {
    **{sign: re.compile(rf"\{sign}(?<!\{sign}.)(?!\{sign})(?:(?<=[א-ת].)|(?=[א-ת]))") for sign in "~^_·"},
    "|": re.compile(r"\|(?<= .)(?=[א-ת]{2})"),
}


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
    for sign, pattern in LATIN_IN_WORD.items():
        if sign in text:
            draft.sub(pattern, HEBREW_OF[sign])
