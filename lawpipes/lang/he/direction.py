"""Hebrew that a PDF gave in the order in which it is drawn: its letters, its words or its digits."""

import re

# "the defendant", "imprisonment" and "today", from the last letter to the first
BACKWARD_WORDS = ("םשאנה", "רסאמ", "םויה")
# A year or a round sum, from the last digit to the first.
# "the year 2019": 9102; "a sum of 5,000": 000,5
BACKWARD_NUMBER = re.compile(r"(?<![\d,./:-])(?:\d[0-2]02|\d[5-9]91|00\d,\d{1,3})(?![\d/-])")
# "the Penal Law of 1977": תשל"ז-7791; "the Drugs Ordinance of 1973": תשל"ג - 3791
BACKWARD_STATUTE = re.compile(r'תשל"[זג]\W{1,3}[37]791')
# "the year 2019": 2019; "a sum of 5,000": 5,000
FORWARD_NUMBER = re.compile(r"(?:20[0-2]|19[5-9])\d|\d,\d00")
# "right of appeal", "suspended", "given today": זכות ערעור, על תנאי, ניתן היום
FORWARD_WORDS = ("זכות ערעור", "על תנאי", "ניתן היום")
# The same, from the last word to the first.
# "right of appeal": ערעור זכות
BACKWARD_PHRASE = re.compile(
    "ערעור זכות|תנאי על מאסר|היום,? (?:והודעה? )?ניתנ?[ןה]$|בפועל מאסר חודשי", re.MULTILINE
)
# "given today, 3 March 2021": ניתן היום, 3 מרץ 2021
DATED = re.compile(r"ניתנ?[ןה] (?:והודעה? )?היום.{0,60}?(?:20[0-2]|19[5-9])\d")
BACKWARDS = "the text runs backwards, in visual order"
BACKWARD_NUMBERS = "the numbers of the text run backwards"
SAMPLE_LENGTH = 2000


def direction_doubts(text: str) -> list[str]:
    """Sound text shows near its end that it runs forwards, and is searched no further."""
    if DATED.search(text, max(0, len(text) - SAMPLE_LENGTH)):
        return []
    sample = text[-SAMPLE_LENGTH:]
    is_forward = any(map(sample.__contains__, FORWARD_WORDS))
    if not is_forward and (BACKWARD_PHRASE.search(sample) or any(map(sample.__contains__, BACKWARD_WORDS))):
        return [BACKWARDS]
    if BACKWARD_STATUTE.search(text):
        return [BACKWARD_NUMBERS]
    if FORWARD_NUMBER.search(sample) or not (backward := BACKWARD_NUMBER.findall(text)):
        return []
    return [BACKWARD_NUMBERS] if len(backward) > len(FORWARD_NUMBER.findall(text)) else []
