"""Text decoded with the wrong encoding and then saved, which would pass for a case without a sentence."""

import re

GARBLED = "the text is garbled (mojibake): it was saved in the wrong encoding; get the original file"
SAMPLE_LENGTH = 160
SHORTEST_SAMPLE = 12
MIN_SHARE = 0.4
# What Windows takes UTF-8 for in Israel, the West, Japan, China and Taiwan, and the letters that result.
CODE_PAGES = {
    "cp1255": "׳",
    "cp1252": "[×ã-é]",
    "cp932": "[縺繧ｦ-ﾟ]",
    "gbk": "[鍒銆锛鐨涓]",
    "cp950": "[嚗鋡]",
}
SIGNS = {name: re.compile(letters) for name, letters in CODE_PAGES.items()}
ANY_SIGN = re.compile("[?\x80-\xff\ufffd׳ｦ-ﾟ縺繧鍒銆锛鐨涓嚗鋡锟]")
# Our scripts' bytes read as Latin-1, and the marks left for bytes that fitted nothing.
DEBRIS = re.compile("[?\x80-\x9f\xa1-\xff\ufffd]|锟斤拷")
LETTERS = re.compile("[א-ת\u3000-\u30ff\u4e00-\u9fff]")


def is_mojibake(text: str) -> bool:
    """One damaged passage condemns no text, so its start, middle and end must agree."""
    starts = (len(text) // 2 - min(len(text), SAMPLE_LENGTH) // 2, 0, max(0, len(text) - SAMPLE_LENGTH))
    return all(_is_garbled(text[start : start + SAMPLE_LENGTH]) for start in starts)


def _is_garbled(sample: str) -> bool:
    if not ANY_SIGN.search(sample) or len(sample := "".join(sample.split())) < SHORTEST_SAMPLE:
        return False
    if sum(map(len, DEBRIS.findall(sample))) > MIN_SHARE * len(sample):
        return True
    for name, sign in SIGNS.items():
        if sign.search(sample):
            data = sample.encode(name, "ignore")
            restored = "".join(LETTERS.findall(data.decode(errors="ignore")))
            if len(restored.encode()) > MIN_SHARE * max(len(data), len(sample)):
                return True
    return False
