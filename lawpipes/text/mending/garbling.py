"""Damage that can't be undone: a wrong encoding, and lost characters."""

import re
from collections.abc import Set

from lawpipes.text.mending.characters import plain

WRONGLY_DECODED = "the text was decoded with the wrong encoding"
FOREIGN = "the text is in another script, or was decoded with the wrong encoding"
NO_PUNCTUATION = "the text has lost its punctuation"
LONGEST_UNPUNCTUATED = 400
LOST_CHARACTERS = "characters of the text were lost"
SAMPLE_LENGTH = 120
# The code pages through which UTF-8 is misread into our own scripts
CODE_PAGES = ("cp1255", "gbk", "cp932", "cp950")
OUR_LETTERS = re.compile("[א-תぁ-ヿ\u4e00-\u9fff、。，]")
# Text in a code page that was shown as a Western one is a run of accented letters: âæø ãéï
ACCENTED_RUN = re.compile("(?:[\x80-\x9f\xa1-\xd6\xd8-\xff\u0152-\u0192\u2018-\u203a][ -~]?){12}")
ACCENTS = frozenset(map(chr, range(0xA1, 0x100)))
MANY_ACCENTS = 6
CODES = "the text is encoded, or full of codes"
CODE_SIGN = re.compile(r"[a-z#$%&+/<=>@\[-`{-~\xa1-\xd6\xd8-\xff]|[A-Z](?![A-Z])")
# Words in Latin letters are another text, unless they tell of a sentence.
PROSE = re.compile("(?: [a-zà-ÿ]{2,20},?){3} ")
TELLS_SENTENCE = re.compile("imprisonment|(?:is|are|hereby) sentenced")
TRANSLATED = "the text is a translation"
# What stands in for a character: the replacement sign, a box, a PDF's glyph number, a question mark within
# a word or number, and a star in a quantity. Each starts with its sign, which is quick to find.
LOST = {
    sign[0]: re.compile(re.escape(sign) + place)
    for sign, place in {
        "\ufffd": "",
        # Some courts mask places with boxes.
        "□": r"(?:(?<=[\d刑役金年十百千万]□)|(?=[\d刑役年月日个元円十百千万])|(?<=[א-ת]□))",
        "〓": "",
        # A tokenizer's mark for what its vocabulary lacks
        "UNK": r"(?<=\[UNK)]",
        "cid": "(?<=[(（]cid)[:：]",
        "?": r"(?:\?|(?=[\dא-ת年月日个元円万千]))",
        # A letter that a scanner took for a digit, before a unit: B חודשים, 1S,000 ₪
        **dict.fromkeys("BSZ", r"(?<![a-zA-Z].)(?=[\d,OО]{0,7}+(?:[元円]| (?:חודש|שנ[וי]|ימי|שעות|₪|ש\"ח)))"),
        "*": r"(?:(?<=刑\*)|(?=[\d,十百千万]{0,9}+(?:个月|[元円]| (?:חו?דש|ש[נע]|ימי|₪|ש\"ח))))(?<!\n\*)",
    }.items()
}


def garbling_doubts(text: str, odd: Set[str]) -> list[str]:
    """`odd` holds the characters that the script's plain text doesn't have."""
    if len(odd & ACCENTS) >= MANY_ACCENTS and ACCENTED_RUN.search(text):
        return [WRONGLY_DECODED]
    if "\ufffd" in odd or ("。" not in text and sum(char > "\x7f" for char in odd) >= MANY_ACCENTS):
        starts = range(0, len(text), max(SAMPLE_LENGTH, len(text) // 3))
        samples = (text[start : start + SAMPLE_LENGTH] for start in starts)
        if any(_is_misread_utf8(sample) for sample in samples if "。" not in sample and " של " not in sample):
            return [WRONGLY_DECODED]
        if len(odd) > MANY_ACCENTS and _is_foreign(text, odd):
            return [FOREIGN]
    return []


def code_doubts(text: str) -> list[str]:
    """For a text that is mended as far as we can. Its start, middle and end must agree."""
    starts = (len(text) // 2, 0, len(text) - SAMPLE_LENGTH)
    samples = (text[start : start + SAMPLE_LENGTH] for start in starts)
    if len(text) < SAMPLE_LENGTH or not all(len(CODE_SIGN.findall(s)) > SAMPLE_LENGTH / 8 for s in samples):
        return []
    if PROSE.search(text, 0, LONGEST_UNPUNCTUATED):
        return [TRANSLATED] if TELLS_SENTENCE.search(text) else []
    return [CODES]


def _is_foreign(text: str, odd: Set[str]) -> bool:
    """Latin letters aside, since they are no sign of a wrong encoding. Nor are forms of our own letters."""
    sample = "".join(text[len(text) // 3 :][: 10 * SAMPLE_LENGTH].split())
    strangers = sum(
        char in odd and plain(char) == char and (char in ACCENTS or (char > "\u0370" and char.isalpha()))
        for char in sample
    )
    return strangers > max(MANY_ACCENTS, len(sample) / 3)


def _is_misread_utf8(sample: str) -> bool:
    """Whether most of it turns into our letters when it is encoded again and read as UTF-8."""
    for code_page in CODE_PAGES:
        letters = OUR_LETTERS.findall(sample.encode(code_page, "ignore").decode(errors="ignore"))
        if len(letters) > max(8, len(sample) / 5):
            return True
    return False


def lost_characters(text: str) -> list[int]:
    """Where characters were lost. One at either end is only a file that was cut within a character."""
    end = len(text.rstrip("\ufffd \n")) if text.endswith(("\ufffd", "\n")) else len(text)
    return [
        lost.start() for sign, mark in LOST.items() if sign in text for lost in mark.finditer(text, 1, end)
    ]
