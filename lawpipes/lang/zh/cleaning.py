"""Chinese text without white space and page numbers, so that wraps and spaced headings change nothing."""

import re

from lawpipes.lang.zh.traditional import SIMPLIFIED, TRADITIONAL
from lawpipes.text.clean import CleanText

# Spelt out, since a scan for `\s` is slower.
SPACE = " \t\r\v\xa0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff"
# "page 1 of 3": 第1页共3页; or a number alone on its line: - 3 -
PAGE_NUMBER = r"第 ?\d{1,3} ?页[ ，/]{0,3}共 ?\d{1,3} ?页|[-—－]? ?\d{1,3} ?[-—－]?(?=[ \r]{0,3}[\n\f])"
NOISE = re.compile(rf"[{SPACE}\n\f](?:(?<=[\n\f])[{SPACE}]*+(?:{PAGE_NUMBER})|[{SPACE}]*)")
FULL_WIDTH = dict(zip(",;:()", "，；：（）", strict=True))


def clean_up(source: str) -> CleanText:
    lookalikes = FULL_WIDTH | SIMPLIFIED if any(word in source for word in TRADITIONAL) else FULL_WIDTH
    return CleanText(source, map(re.Match.span, NOISE.finditer(source)), lookalikes)
