"""What the thresholds of the law measure, beyond a defendant's grounds: harm, timber, tax, sales."""

import math
import re
from collections.abc import Sequence

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.criminal_law import Measured
from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.aggravations import aggravation
from lawpipes.lang.zh.conduct import NUMBER, amounts, value_of
from lawpipes.lang.zh.grounds import grounds_of_facts
from lawpipes.lang.zh.mitigation import age_of
from lawpipes.lang.zh.own_acts import separate_accounts, without_earlier_convictions
from lawpipes.text.clean import CleanText

SLIGHT, LIGHT, GRAVE, DEATH = 1, 2, 3, 4
DRUNK = 80  # mg in 100 ml of blood
# The grades of injury; "blinded" is a serious one.
HARMS = {"轻微伤": SLIGHT, "轻伤": LIGHT, "重伤": GRAVE, "瞎了": GRAVE, "失明": GRAVE}
# "died": 死亡, 身亡; "beat to death": 打死; "could not be saved": 没抢救过来;
# "three dead, one hurt": 三死一伤. Not "compensation for a death": 死亡赔偿
HARM = re.compile(
    "|".join(HARMS) + "|死亡(?!赔偿|证明|一事|问题)|身亡|丧生|死了|去世了|没抢?救过来|杀了(?![你我他她])"
    "|杀害(?=了|[二两三四五][名个人])|死(?<=[致打捅砍刺撞砸杀掐勒毒淹轧捂治烧炸]死)(?![你我他她者亡])"
    r"|死(?=[\d一二两三四五][轻重]?伤)"
)
# "did not cause": 未造成; "does not amount to": 不构成; a threat, "said that he would": 扬言;
# "ten sheep were poisoned": 十只羊中毒; "scared to death": 吓死;
# "of an illness": 因病; "was himself beaten": 自己也被打
NO_HARM = re.compile(
    "(?:[未没无]有?(?:造成|致|达|构成|人)|不构成|尚不|扬言|威胁|声称|[想要欲])[^，。；]{0,10}$"
    "|(?:[\\d十余多][只头尾]|[牛羊猪鸡鸭鹅鱼虾狗犬]|树[木苗]|牲畜)(?![某×])[^，。；人]{0,18}$|（[均已]+$"
    "|(?:[吓气急累烦]|因(?:癌症|病)|自己也?被[^，。；]{0,3})$"
)
# "killing two people": 致二人死亡, 2人当场死亡, 撞死了两个人
_FEW = r"(\d{1,2}|[一二两三四五六七八九十])"
DEATHS = re.compile(
    rf"(?:(?<![\d某])|(?<=\d)(?!\d)){_FEW}(?:[人名](?:当场)?死亡|[人名]?死(?=[\d一二两三四五]))|死了?{_FEW}个?人"
)
# CAIL2018 masks the lower end and the kind of a recommended term, so that it is no `requested` ground:
# "recommends ×× to one year", 建议判处××至一年
RECOMMENDATION = re.compile("建议[^。]{1,80}")
LENGTH = re.compile(
    r"(?<!缓刑)(?<![\d一二三十])(?:([一二两三四五六七八九十]{1,2}|\d\d?)年)?零?(?:([一二两三四五六七八九十]{1,2}|\d\d?)个月|(?<=年))"
)
# "sold it for": 卖了; "paid back": 退, 赔; "his share": 分得; "fee": 好处费; "the balance was": 余额
NOT_TAKEN = re.compile(
    "(?:[卖赔退罚扣缴以花]|还[了款]|销[赃得]|出售|分[得了到]|获利|得[了款]|赚|报酬|工资|余额|额度|谎称|承诺|每)[^，。；]*$"
)
# "a project of eighty million": 八千万的工程
DESCRIBED = ("的工程", "的项目", "的合同", "的生意", "的资产")
FEW_SUMS = 3
# "nearly 500,000" is below that threshold: 近50万, 不到50万
NEARLY = re.compile(f"(?:近|不到|不足)(?:人民币)?({NUMBER})")
# The grams of each drug that the law treats as one gram of heroin (Interpretation on drugs, 2016, art. 1)
AS_ONE_GRAM = {
    "heroin": 1,
    "methamphetamine": 1,
    "cocaine": 1,
    "mdma": 2,
    "amphetamine": 2,
    "morphine": 2,
    "methcathinone": 4,
    "ketamine": 10,
    "methadone": 20,
    "opium": 20,
    "cannabis": 3000,
    "caffeine": 4000,
}


class LazyMeasures(dict[str, float | None]):
    """One defendant's, each read when it is first asked for. What the facts don't give is None."""

    def __init__(self, facts: str, grounds: Grounds, shared: dict[str, float | None]) -> None:
        super().__init__(shared, **_of_grounds(grounds, shared["spoken_amount"]))
        self.facts = facts
        if amount := self["amount"]:
            self["largest_sum"] = self["largest_sum"] or amount
            if any(value_of(number) == amount for number in NEARLY.findall(facts)):
                self["amount"] = amount - 1

    def __missing__(self, name: str) -> float | None:
        found = self[name] = aggravation(name, self.facts, (self["accused"] or 0) > 1)
        return found


def read_grounds(facts: str, accused: Sequence[str]) -> dict[str | None, Measured]:
    facts = without_earlier_convictions(facts)
    shared = _of_facts(facts) | {"accused": len(accused), "age": age_of(facts) if len(accused) < 2 else None}
    found: dict[str | None, Grounds]
    if accounts := separate_accounts(facts, accused):
        found = {
            name: grounds_of_facts(CleanText(own), accused).grounds(name) for name, own in accounts.items()
        }
    else:
        findings = grounds_of_facts(CleanText(facts), accused)
        names: Sequence[str | None] = accused or (None,)
        found = {name: findings.grounds(name) for name in names}
    shared["roles_known"] = bool(accounts) or any(Factor.ACCESSORY in own.factors for own in found.values())
    return {name: Measured(own, LazyMeasures(facts, own, shared)) for name, own in found.items()}


def _of_facts(text: str) -> dict[str, float | None]:
    """Those that every prediction reads, and all defendants share."""
    harm = max(
        (
            HARMS.get(match[0], DEATH)
            for match in HARM.finditer(text)
            if not NO_HARM.search(text, max(0, match.start() - 24), match.start())
        ),
        default=0,
    )
    lengths = []
    if recommended := RECOMMENDATION.search(text):
        lengths = [
            12 * value_of(years) + value_of(months) for years, months in LENGTH.findall(recommended[0])
        ]
    sums = [(extent, value_of(number)) for extent, number in amounts(text) if number]
    return {
        "spoken_amount": _spoken_amount(text, sums),
        "largest_sum": max((value for _, value in sums), default=None),
        "harm": harm or None,
        "grave_harm": harm >= GRAVE,
        "death": harm == DEATH,
        "deaths": max((value_of(a or b) for a, b in DEATHS.findall(text)), default=1)
        if harm == DEATH
        else None,
        "recommended_least": min(filter(None, lengths), default=None),
        "recommended_most": max(lengths, default=0) or None,
    }


def _spoken_amount(text: str, sums: Sequence[tuple[Extent, float]]) -> float | None:
    """A short account names few sums, and in any words: the largest is the amount, unless it is none."""
    if len(sums) > FEW_SUMS:
        return None
    taken = (
        value
        for (start, end), value in sums
        if not (NOT_TAKEN.search(text, max(0, start - 16), start) or text.startswith(DESCRIBED, end))
    )
    return max(taken, default=None)


def _of_grounds(grounds: Grounds, spoken_amount: float | None) -> dict[str, float | None]:
    weighed = [(drug.grams, AS_ONE_GRAM.get(drug.kind)) for drug in grounds.drugs if drug.grams]
    found = {
        "amount": grounds.amount or spoken_amount or None,
        "drugs": sum(grams / as_one for grams, as_one in weighed if as_one) or None,
        "blood_alcohol": grounds.blood_alcohol,
        "excess_alcohol": grounds.blood_alcohol and max(1, grounds.blood_alcohol - DRUNK),
    }
    if grounds.requested and (ends := [end for end in grounds.requested if end and end < math.inf]):
        found |= {"recommended_least": ends[0], "recommended_most": ends[-1]}
    return found
