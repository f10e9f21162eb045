"""The amount, weight or blood alcohol in a short account in lay words, which no court's wording marks."""

import re
from collections.abc import Sequence
from operator import itemgetter

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.amounts import NUMBER, value_of
from lawpipes.lang.zh.currencies import ForeignSum

Sums = Sequence[tuple[Extent, float]]

# In characters. A longer account is a court's or a prosecutor's if it speaks of "the defendant" (被告).
SHORT_ACCOUNT, LONGEST_LAY_ACCOUNT = 150, 600
# A level with no unit, "the blood test gave 186": 抽血结果是186, 酒精含量60
SPOKEN_ALCOHOL = re.compile(
    r"(?:酒精|乙醇|抽血|血检|验血|吹了?气?)[^，。；\d]{0,6}(\d{2,3}(?:\.\d{1,2})?)多?(?=[，。；]|$)"
)
# "sold it for": 卖了; "paid back": 退, 赔, but not "made the driver pay", 让司机赔;
# "at": 以, but not "on the pretext of", 以……名义; "his share": 分得; "fee": 好处费; "the balance was": 余额.
# A later verb of taking prevails: 虚列工资弄了160万
NOT_TAKEN = re.compile(
    "(?:[卖罚缴花]|扣(?<![回克]扣)|退(?![耕休役税伍])|赔(?<![让要找逼叫]..赔)(?<![让要找逼叫]...赔)(?<![让要找逼叫]....赔)"
    "|以(?![^，。；]*(?:名义|为[由名诱幌借]|方式|手段))|还[了款]|用[来于]|欠|[返归]还|销[赃得]|出售|分[得了到给]|获利|得[了款]|赚|报酬|工资|余额|额度|谎称|承诺|每)"
    "(?:(?![弄偷骗贪]了|并[侵窃骗])[^，。；])*$"
)
# Whatever it is called, money is taken if it is the object of "swindled" or "embezzled": 骗取赔偿款, 侵吞工资
TAKEN = re.compile(
    "(?:骗[取得]|套取|侵吞|窃[取得])(?:[^，。；的后]{0,12}(?:赔偿?[款金]|工资|退[款税]))(?:共?计|人民币)*$"
)
# "a project of eighty million": 八千万的工程
DESCRIBED = ("的工程", "的项目", "的合同", "的生意", "的资产")
FEW_SUMS = 3
# The sum that is left when others were told, "in fact cheated her of": 实际骗得; "got in the end": 最后拿到
NET = re.compile("(?:实际|最[后终]只?)(?:[骗索取获]得|[诈骗]骗?取?|[拿收得要]到|到手)了?(?:人民币|金额为?)?$")
# A sum that only sets the scene: "stole from a car worth", 从五十万的车里偷; "earns", 月薪3万;
# "said he could get me a loan of", 说能帮我贷款100万; "said I had won", 说我中了88万; a lawyer's fee
BACKDROP = re.compile(
    f"({NUMBER})[元块]?的[^，。；]{{1,5}}[里内中上](?=[偷盗窃拿截挪侵私贪])"
    f"|(?:(?:能|可以)[^，。；]{{0,5}}?(?:贷款?|[赚挣借凑]到?)|中了|律师费(?:花了|要)?|[月年]薪|注册资[本金]|营业额|身家)({NUMBER})"
)
# "twenty bags of a gram each": 20包冰毒，每包1克; "three bars at 200,000": 3根金条，一根20万
EACH = re.compile(
    f"(?<![第\\d.])({NUMBER})([台根包个部辆件箱条瓶袋人名位年])"
    "(?:[^。；]{0,10}?(?:，一\\2|每个?人)|[^\\d]{0,20}?每\\2)"
    f"[^，。；\\d卖赔]{{0,3}}?({NUMBER})(?:(克)|[元块]|(?<=万))"
)


def is_lay(facts: str) -> bool:
    """Whether the facts are too short or too plain to have the wording that marks a court's figures."""
    return len(facts) <= SHORT_ACCOUNT or (len(facts) <= LONGEST_LAY_ACCOUNT and "被告" not in facts)


def without_backdrop(facts: str) -> str:
    """Every offset stays as it is."""
    return BACKDROP.sub(_hidden, facts) if is_lay(facts) else facts


def _hidden(match: re.Match[str]) -> str:
    number = match[1] or match[2]
    return match[0].replace(number, "□" * len(number), 1)


def multiplied(facts: str) -> tuple[float, float]:
    """The yuan and the grams that like items come to; 0 if the facts tell of none."""
    if not is_lay(facts) or not ("每" in facts or "，一" in facts) or not (each := EACH.search(facts)):
        return 0, 0
    total = value_of(each[1]) * value_of(each[3])
    return (0, total) if each[4] else (total, 0)


def spoken_alcohol(facts: str) -> float | None:
    levels = SPOKEN_ALCOHOL.findall(facts)
    return float(levels[-1]) if levels else None


def spoken_amount(text: str, sums: Sums) -> float | None:
    """A short account names few sums, and in any words: the largest is the amount, unless it is none."""
    if len(sums) > FEW_SUMS:
        return None
    return max((value for extent, value in sums if is_taken(text, *extent)), default=None)


def net_amount(text: str, sums: Sums) -> float | None:
    """Of a lay account in which one sum, the last, is called so."""
    if len(sums) < 2 or not is_lay(text):
        return None
    net = [extent for extent, _ in sums if NET.search(text, max(0, extent[0] - 12), extent[0])]
    return sums[-1][1] if net == [sums[-1][0]] else None


def is_taken(text: str, start: int, end: int) -> bool:
    if NOT_TAKEN.search(text, max(0, start - 16), start):
        return bool(TAKEN.search(text, max(0, start - 24), start))
    return not text.startswith(DESCRIBED, end)


def converted(text: str, sums: Sequence[ForeignSum]) -> tuple[float, float]:
    """The least and the most yuan that the largest sums in each currency come to."""
    taken = [each for each in sorted(sums, key=itemgetter(1)) if is_taken(text, *each.extent)]
    largest = {each.currency: each.value for each in taken}.items()
    return sum(value * rate.least for rate, value in largest), sum(
        value * rate.most for rate, value in largest
    )
