"""Sums as people type them (300w, ￥800000), and sums in foreign money."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.amounts import NUMBER, TEXTS_AT_ONCE, value_of

_DIGITS = r"\d{1,4}(?:\.\d{1,3})?"
# "800,000 yuan": ￥800000, RMB80万, 800000rmb. One in brackets only repeats a sum in words.
SIGNED = re.compile(
    rf"(?<!（)(?P<sign>[￥¥]|RMB|rmb)(?P<number>{NUMBER}[wW]?+)(?![元块])|(?P<first>{NUMBER}[wW]?+)(?:RMB|rmb)"
)
# "3,000,000": 300w; "8,000": 8k. Not a plate or a model (A4W469), gold (18k金), or watts (60W的灯泡).
ABBREVIATED = re.compile(
    rf"(?<![\dA-Za-z.·-]){_DIGITS}"
    r"(?:[wW](?=[多余]?(?:$|[，。；、元块]|左右|现金|人民币|美[元金]|[的货借贷存公]?[钱款货]|彩礼|投资|[就后被给转拿]))"
    r"|k(?=[多余]?(?:$|[，。；元块]|左右|现金)))"
    rf"|(?<=价值){_DIGITS}[wW](?![A-Za-z\d])"
    # After a verb of taking or a total, anything may follow: 套了12w自用, 要了70多个w
    rf"|(?:(?<=[了共计骗偷款])|(?<=[资现]金)){_DIGITS}多?个?w(?![A-Za-z\d的])"
)
WATTS = re.compile("功率|瓦|型号")
WATTS_REACH = 8
LETTERS = str.maketrans("wWk", "万万千")


class Currency(NamedTuple):
    """What one unit has been worth in yuan since 1997: a language model's recollection, rounded outwards."""

    least: float
    most: float


# By the words for each
CURRENCIES = {
    "美[元金]": Currency(6.0, 8.3),  # US dollars
    "港[元币]": Currency(0.77, 1.08),  # Hong Kong dollars
    "欧元": Currency(6.4, 11.3),  # euros
    "英镑": Currency(7.5, 15.7),  # pounds
    "日[元币]": Currency(0.042, 0.085),  # yen
    "韩[元币]": Currency(0.004, 0.009),  # won
    "新?台币": Currency(0.18, 0.31),  # Taiwan dollars
    "澳门[元币]": Currency(0.74, 1.05),  # patacas
    "澳[元币]": Currency(3.9, 7.2),  # Australian dollars
    "加[元币]": Currency(4.4, 8.2),  # Canadian dollars
}
_WORDS = "|".join(CURRENCIES)
# "100,000 dollars": 10万美元, 美金10万元, $100000
FOREIGN_SUM = re.compile(rf"({NUMBER})[元块]?({_WORDS})|({_WORDS}|\$)({NUMBER})[元块]?")
# A search for the number first would stop at every digit.
FOREIGN = re.compile(rf"{_WORDS.replace('新?', '')}|\$")
# "equal to ... yuan": 折合人民币
CONVERTED = re.compile("折[合算]|[合值]人民币")


class ForeignSum(NamedTuple):
    extent: Extent
    value: float
    currency: Currency


def in_usual_spelling(facts: str) -> str:
    """With 万, 千 and 元 for their signs. Every offset stays as it is."""
    if "￥" in facts or "¥" in facts or "RMB" in facts or "rmb" in facts:
        facts = SIGNED.sub(_with_yuan, facts)
    if "w" in facts or "W" in facts or "k" in facts:
        facts = ABBREVIATED.sub(_spelt_out, facts)
    return facts


def _with_yuan(match: re.Match[str]) -> str:
    return f"{match['number'] or match['first']}元".rjust(len(match[0]), "￥")


def _spelt_out(match: re.Match[str]) -> str:
    is_power = WATTS.search(match.string, max(0, match.start() - WATTS_REACH), match.start())
    return match[0] if is_power else match[0].translate(LETTERS)


@lru_cache(maxsize=TEXTS_AT_ONCE)
def foreign_sums(facts: str) -> Sequence[ForeignSum]:
    if not FOREIGN.search(facts):
        return ()
    return [
        ForeignSum(match.span(), value, _currency(match[2] or match[3]))
        for match in FOREIGN_SUM.finditer(facts)
        if (value := value_of(match[1] or match[4]))
    ]


def _currency(word: str) -> Currency:
    word = word.replace("$", "美元")
    return next(currency for words, currency in CURRENCIES.items() if re.fullmatch(words, word))
