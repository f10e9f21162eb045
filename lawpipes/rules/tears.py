"""Signs that damage of any kind has reached the penalties of a Chinese or Japanese order."""

import re
from collections.abc import Iterable

from lawpipes.lang.judgment import Extent

TORN = "a penalty in the order is broken"
LEFT_OUT = "words of the order were left out"

_WORDS = "\\d㐀-鿿ぁ-ヿ〇○\ue000-\ufaff\U00020000-\U0003ffff"
_STOPS = "、。，；：．・.,;:「」『』“”\"'）)】〕］\\]〉》﹞︰﹐﹔"
_OPENS = "（(【〔［\\[〈《﹝"
# A sign that is no part of an order's wording: 罰金[NUMBER]千円. A currency's code is: NT$, RMB
FOREIGN = re.compile(f"(?!NT\\$|RMB|CNY)(?<![NRC])(?<!NT|RM|CN)[^{_WORDS}{_STOPS}{_OPENS}￥¥]")
# Straight after a penalty: such a sign, 一年[DATE]; a unit with no number, 二年个月; or a sum's last
# character, misread: 壹仠元. An item's number in a circle opens the next.
LOOSE_END = re.compile(
    f"[{_OPENS}]*+(?![①-⒛㈠-㈩]){FOREIGN.pattern}|[个個箇か]?月|(?<![元円圓])[一-鿿][元円]"
)
# Half of the word "suspend": 執行を猶
CUT_WORD = re.compile("執行を猶(?!予)")
# Dots, or the word "omitted": …, （中略）
OMISSION = re.compile(r"…|\.\.\.|[（(【〔\[][中下]?略[）)】〕\]]")


def tear_doubts(order: str, penalties: Iterable[Extent]) -> list[str]:
    is_torn = bool(CUT_WORD.search(order)) or any(
        FOREIGN.search(order, start, end) or LOOSE_END.match(order, end) for start, end in penalties
    )
    return [TORN] * is_torn + [LEFT_OUT] * bool(OMISSION.search(order))
