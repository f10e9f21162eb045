"""Signs that damage of any kind has reached the penalties of an order.

`tear_doubts` is for Chinese and Japanese.
"""

import re
from collections.abc import Iterable, Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.judgment import Extent
from lawpipes.text.mending.lines import shared_start

TORN = "a penalty in the order is broken"
REPEATED = "an item stands twice in the order"
SHORTEST_REPEAT, LONGEST_REPEAT = 10, 300
STRAY_ORDER = "the end of another order stands outside this one"
LEFT_OUT = "words of the order were left out"

_WORDS = "\\d㐀-鿿ぁ-ヿ〇○\ue000-\ufaff\U00020000-\U0003ffff"
_STOPS = "、。，；：．・.,;:「」『』“”\"'）)】〕］\\]〉》﹞︰﹐﹔"
_OPENS = "（(【〔［\\[〈《﹝"
# A sign that is no part of an order's wording: 罰金[NUMBER]千円. A currency's code is: NT$, RMB
FOREIGN = re.compile(f"(?!NT\\$|RMB|CNY)(?<![NRC])(?<!NT|RM|CN)[^{_WORDS}{_STOPS}{_OPENS}￥¥]")
LOOSE_END = re.compile(
    # Straight after a penalty, such a sign: 一年[DATE]. An item's number in a circle opens the next.
    f"、?[{_OPENS}]*+(?![①-⒛㈠-㈩]){FOREIGN.pattern}"
    # A number in a tagger's brackets: 一年[九]NUM个月
    "|[\\[【{][\\d一二三四五六七八九十壹贰参肆伍陆柒捌玖拾]{1,3}[]】}][A-Z个月]"
    # A number with no unit: 罚金300；, 捌年陸. An "and" with no number: 一年又X
    "|(?<=\\d)|[壹贰参叁肆伍陆柒捌玖拾]++(?![、.．）罪次])|[又零](?![犯共因另意以])"
    # A unit with no number: 二年个月. A sum's last character, misread: 壹仔元
    "|[个個箇か]?月|(?<![元円圓])[一-鿿][元円]"
)
# A part of "suspends the execution" or of "and a fine": 執行を猶, 。を猶予, 并金
# A unit with no number: 徒刑年八个月, 零个月
# A period that an anonymiser took: 缓刑[DATE], <DATE>間. A sum with something in its midst: 六万|八千元
# A penalty straight after itself, as overprinted bold gives it: 徒刑一年有期徒刑一年
CUT_WORD = re.compile(
    "執行を猶(?!予)|。を猶予|(?:徒刑?|缓刑)年(?!限|.年)|零个月|金万[千円元]|，并处?金|缓刑[<[]|[]>]間"
    "|万(?<=[二三四五六七八九十百千]万)[^元円，、；。或至到余多零〇一二两三四五六七八九十百千]{1,4}[一二三四五六七八九]千"
    "|(?:徒刑|拘役|懲役)(?P<length>.{2,4})(?:有期徒刑|拘役|懲役)(?P=length)(?<=[年月日])"
)
# Dots, or the word "omitted": …, （中略）
OMISSION = re.compile(r"…|\.\.\.|[（(【〔\[][中下]?略[）)】〕\]]")


def repeat_doubts(text: str, clauses: Sequence[Clause], also: Sequence[str] = ()) -> list[str]:
    """An item whose words come again straight after themselves, as where a line was pasted twice.

    Courts repeat an item on purpose with a word for `also`.
    """
    last: dict[object, int] = {}
    for clause in clauses:
        key = clause.kind, clause.quantity, clause.who
        first, second = last.get(key, clause.start), clause.start
        last[key] = second
        if SHORTEST_REPEAT <= (period := second - first) <= LONGEST_REPEAT:
            earlier, item, later = (
                text[max(0, at) : at + period].replace("\n", " ") for at in (first - period, first, second)
            )
            shared = shared_start([item[::-1], earlier[::-1]]) + shared_start([item, later])
            if len(shared) >= period and not any(map(item.__contains__, also)):
                return [REPEATED]
    return []


def stray_order_doubts(text: str, order: Extent, order_end: re.Pattern[str]) -> list[str]:
    """A second judgment that has lost its heading still has the place where its order meets its reasons."""
    is_stray = order_end.search(text, 0, order[0]) or order_end.search(text, order[1] + 1)
    return [STRAY_ORDER] if is_stray else []


def tear_doubts(order: str, penalties: Iterable[Extent]) -> list[str]:
    is_torn = bool(CUT_WORD.search(order)) or any(
        FOREIGN.search(order, start, end) or LOOSE_END.match(order, end) for start, end in penalties
    )
    return [TORN] * is_torn + [LEFT_OUT] * bool(OMISSION.search(order))
