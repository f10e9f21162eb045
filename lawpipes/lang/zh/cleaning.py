"""Chinese text without white space and page numbers, so that wraps and spaced headings change nothing."""

import re

from lawpipes.lang.cleaning import CleanText

# "page 1 of 3": 第1页共3页; or a number alone on its line: - 3 -
PAGE_NUMBER = r"第 ?\d{1,3} ?页[ ，/]{0,3}共 ?\d{1,3} ?页|[-—－]? ?\d{1,3} ?[-—－]?(?=[ \r]{0,3}[\n\f])"
NOISE = re.compile(rf"[\n\f][ 　]{{0,80}}(?:{PAGE_NUMBER})|[\s\u200b\ufeff][^\S\n\f]*")
FULL_WIDTH = dict(zip(",;:()", "，；：（）", strict=True))


def clean_up(source: str) -> CleanText:
    return CleanText(source, (match.span() for match in NOISE.finditer(source)), FULL_WIDTH)
