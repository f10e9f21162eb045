"""Hebrew that a PDF gave in the order in which it is drawn: its letters, its words or its digits.

Each check weighs damaged forms against sound ones, so that a typing slip condemns no text.
"""

import re

from lawpipes.text.mending.edges import MOVED_NUMBERS

FINAL_LETTERS = "ךםןףץ"
# A letter's final form never starts a word.
# "the defendant, backwards": את םשאנה
STARTS_WITH_FINAL = re.compile(f"[{FINAL_LETTERS}](?<![^ \n].)[א-ת]")
# "the defendant": הנאשם
ENDS_WITH_FINAL = re.compile(f"[{FINAL_LETTERS}](?<=[א-ת].)(?![א-ת])")
# Phrases whose words never stand the other way round: "the court", "suspended", "actual imprisonment",
# "the indictment", "the sentence", "months of imprisonment", "right of appeal", "given today"
FIXED_PHRASES = (
    *("בית המשפט", "על תנאי", "מאסר בפועל", "כתב האישום"),
    *("גזר הדין", "חודשי מאסר", "זכות ערעור", "ניתן היום"),
)
SWAPPED_PHRASES = tuple(" ".join(reversed(phrase.split())) for phrase in FIXED_PHRASES)
# A round sum, a date or a statute's year, from the last digit to the first.
# "a sum of 250,000": 000,052; "1 July 2012": 2102.70.10; "the Penal Law of 1977": תשל"ז-7791
BACKWARD_NUMBER = re.compile(
    r"[0-9](?:(?<![\d,./:-].)(?:(?<=0)\d\d,\d|[0-3]02[./](?:\d0|[012]1)[./]\d|[5-9]91[./]\d\d?[./]\d)"
    r'|(?<=[37])(?:(?<=ל"[זג]\W.)|(?<=ל"[זג]\W\W.)|(?<=ל"[זג]\W\W\W.))791)'
)
# This may be a case's number too.
# "the year 2019": 9102
BACKWARD_YEAR = re.compile(r"[0-9](?<![\d,./:-].)(?:[0-2]02|[5-9]91)(?![\d/-])")
# "the year 2019": 2019; "a sum of 5,000": 5,000
FORWARD_NUMBER = re.compile(r"[1-9](?:(?<![\d,].)(?:(?<=2)0[0-2]|(?<=1)9[5-9])\d|\d?,\d00)(?!\d)")
# "given today, 3 March 2021": ניתן היום, 3 מרץ 2021
DATED = re.compile(r"ניתנ?[ןה] (?:והודעה? )?היום.{0,60}?(?:20[0-2]|19[5-9])\d")
# The same, where an extractor kept each run of words or digits, and put the runs in the order of print.
# "2021 March 3 given today": 2021 מרץ 3 ניתן היום
BACKWARD_RUNS = re.compile(r"(?:20[0-2]|19[5-9])\d[^\n]{0,40}ניתנ?[ןה] (?:והודעה? )?היום")
BACKWARD_LETTERS = "the Hebrew letters are stored in reverse order"
BACKWARD_WORDS = "the Hebrew words are stored in reverse order"
BACKWARD_DIGITS = "the digits are stored in reverse order"
SURE = (BACKWARD_LETTERS, BACKWARD_WORDS, BACKWARD_DIGITS)
PERHAPS_BACKWARD = "the digits may be stored in reverse order"
SAMPLE_LENGTH = 2200


def is_dated(text: str) -> bool:
    """Most sound decisions show at their end that letters, words and digits all run forwards."""
    return bool(DATED.search(text, max(0, len(text) - SAMPLE_LENGTH)))


def direction_doubts(text: str) -> list[str]:
    """Such damage runs through a text, so letters and words are weighed at its end, by the order."""
    if is_dated(text):
        return []
    ending = text[-SAMPLE_LENGTH:]
    if _outnumbers(STARTS_WITH_FINAL, ENDS_WITH_FINAL, ending):
        return [BACKWARD_LETTERS]
    swapped = sum(map(ending.count, SWAPPED_PHRASES))
    if swapped and swapped > sum(map(ending.count, FIXED_PHRASES)):
        return [BACKWARD_WORDS]
    if BACKWARD_RUNS.search(ending):
        return [MOVED_NUMBERS]
    if FORWARD_NUMBER.search(ending) and not BACKWARD_NUMBER.search(ending):
        return []
    if _outnumbers(BACKWARD_NUMBER, FORWARD_NUMBER, text):
        return [BACKWARD_DIGITS]
    return [PERHAPS_BACKWARD] if _outnumbers(BACKWARD_YEAR, FORWARD_NUMBER, text) else []


def _outnumbers(damaged: re.Pattern[str], sound: re.Pattern[str], text: str) -> bool:
    count = len(damaged.findall(text))
    return count > 0 and count > len(sound.findall(text))
