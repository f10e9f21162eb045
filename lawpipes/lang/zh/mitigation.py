"""The grounds on which a court may go below a tier, and what the defendant's age and record rule out."""

import re

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.zh.aftermath import GAVE_HIMSELF_UP
from lawpipes.lang.zh.amounts import value_of

# Article 63 lets a court go one tier lower on each of these; the articles are 67, 27, 23, 68 and 17.
MITIGATING = [
    factor.value
    for factor in (Factor.SURRENDER, Factor.ACCESSORY, Factor.ATTEMPT, Factor.COOPERATION, Factor.MINOR)
]
# Those that a defendant's grounds don't list, or that facts tell of in plain words
IN_PLAIN_WORDS = {
    "surrender": GAVE_HIMSELF_UP,
    # Article 23: "tried to steal, to no avail", 行窃未果, where a bare 未果 is mostly of talks or a search;
    # "meant to rape her ... she broke free": 欲强奸……挣脱
    "attempt": "(?:[窃偷劫奸撬]|抢(?!救)|杀(?<!自杀)|诈骗|行骗|敲诈|勒索|性关系|点[燃火]|放火|反抗|惊醒)"
    "[^。；]{0,8}未果|未逞|未能?成功|未能?得手|没能?成功|没[能有]?得[手逞]|没[偷抢骗]成|钱没[拿要]到"
    "|没有?[偷抢骗]到(?:任何|东西|钱)|款(?:尚|并)?未发放|取钱时被[^，。]{0,4}抓|未[找翻]到[^，。]{0,4}(?:财物|物品|钱)"
    "|什么[也都]没[偷抢骗]到|起了?疑心?，?没有?[转给汇]|正在?[撬偷][^，。]{0,16}时被[^，。]{0,6}抓"
    "|(?:欲|企图|意图|准备|想)[^，。]{0,12}"
    "(?:强奸|奸淫|[性生]关系|点[燃火]|放火)[^。]{0,80}(?:制止|阻止|挣脱|逃脱|[逃跑]了?[出到]|[呼求]救|松开|放弃|未能|就跑)"
    # "meant to kill him ... he was saved": 想杀了他……被救活
    "|杀[^。]{0,60}(?:救活|抢救过来(?<!没抢救过来)|没有?死|脱离了?(?:生命)?危险|幸免)",
    # Article 68: "helped the police to catch his supplier", 协助公安机关抓获其上线
    "cooperation": "(?:协助|帮|带着?)(?:公安(?:机关|人员)?|警[方察]|民警)"
    "(?:抓[获到住捕]|将[^，。]{1,12}抓获)"
    # "informed on another, and it proved true": 检举他人犯罪，经查证属实
    "|(?:检举|揭发)[^。]{0,30}(?<![未无法能])(?<!未经)查证属实",
    # Article 27: "I only kept watch", 我只是在门口望风
    "accessory": "(?:只是|只负责|仅负责)[^，。]{0,8}(?:[望放]风|放哨|开车|打杂|帮忙|打工|话务员|业务员|跑腿)",
    # Article 24: "gave up of his own accord"; "repented ... and she was saved", 后悔……救了回来
    "abandonment": "犯罪中止|自动放弃|主动放弃|后悔[^。]{0,16}救了?[回过]来",
    "preparation": "犯罪预备",  # article 22
    "excessive_defence": "防卫过当",  # article 20
    "diminished_responsibility": "限[制定](?:刑事)?责任能力|部分刑事责任能力",  # article 18
    "deaf_or_blind": "聋哑|又聋又哑|系盲人",  # article 19
}
CUES = {name: re.compile(cue) for name, cue in IN_PLAIN_WORDS.items()}
PERSONAL = {"surrender", "cooperation"}  # of several defendants, the cue does not say whose it is
# A word of every cue: few facts have any.
ANY_CUE = re.compile(
    "未[果逞能成得发找翻]|没[能成得偷抢骗拿要]|没有[得偷抢骗]|取钱时|查证属实"
    "|[性生]关系|强奸|奸淫|点[燃火]|放[火弃]|只[是负]|仅负|中止|预备|过当|责任能力|聋|盲"
    "|杀|协助|帮[公警民]|带着?[公警民]|起了?疑|正在?[撬偷]|后悔|110|主动[向到找]|去了?[派公]|原地等"
)
# With a confession, courts count these as surrender: "came when telephoned", 经电话通知到案;
# "waited at the scene", 现场等候
CAME_WHEN_CALLED = re.compile(
    "电话(?:通知|传唤|后)[^。]{0,24}(?:到案|[到至][^，。]{0,12}(?:派出所|公安))|现场等[候待]"
)
# "together with": 伙同; "hired": 受雇; "kept watch": 望风; "on the orders of": 受……指使
JOINT = re.compile("伙同|同伙|受雇|雇佣|[望放]风|指[使派]|一起贩|帮[人他]")
# On these a court may remit the punishment altogether.
REMITTING = {"accessory", "abandonment", "preparation", "excessive_defence", "deaf_or_blind"}
# "the defendant Cen (17)": 被告人岑某（17岁）; "I am fifteen": 我今年十五岁;
# "at the time of the offence": 作案时17周岁. Not one who then "was" wronged: 被
AGE = re.compile(
    "(?:(?:被告人[^，。；、与和将对把趁被（]{0,4}|(?:^|[，。])(?:我|他|我(?:儿子|女儿|[弟妹]{1,2}|孙[子女]|爷爷|奶奶|[父母]亲))|^(?=\\d))"
    "[，（]?(?:[男女]，)?(?:今年|现年|时年|案发时|当时|那年|才|刚满|只有|年仅|已满|已经){0,2}|(?:作案|犯罪)时(?:年|已满|刚满)?)"
    "(\\d\\d|[一七八九]?十[一二三四五六七八九]?)周?岁(?!，?(?:就|却)?[被遭])"
    # "A pupil of sixteen stole": 一个16岁的高中生偷了
    "|^(?:一[个名位])?(\\d\\d|[七八九]?十[一二三四五六七八九]?)岁的[^，。被遭]{1,4}[偷抢骗把将持拿杀贩卖]"
)
# "released on 3 May 2021": 2021年5月3日刑满释放
RELEASED = re.compile(r"(\d{4})年[\d月日]{0,6}被?(?:刑满|减刑)?(?:释放|出狱)")
YEARS_TO_REPEAT = 5
ADULT, AGED = 18, 75  # articles 17 and 17-1
# Article 17: from 16 one answers for every crime, from 14 for these, and from 12 for the first two.
ANSWERABLE, ANSWERABLE_FOR_GRAVE, EVER_ANSWERABLE = 16, 14, 12
GRAVE_CRIMES = (
    "故意杀人",
    "故意伤害",
    "强奸",
    "抢劫",
    "走私、贩卖、运输、制造毒品",
    "放火",
    "爆炸",
    "投放危险物质",
)


def age_of(facts: str) -> float | None:
    """Of a sole defendant, where the facts give it."""
    found = AGE.search(facts) if "岁" in facts else None
    return value_of(found[1] or found[2]) if found else None


def mitigating(facts: str, grounds: Grounds, age: float | None, is_alone: bool) -> list[str]:
    found = [*filter(grounds.factors.__contains__, MITIGATING)]
    if ANY_CUE.search(facts):
        found += [
            name for name, cue in CUES.items() if (is_alone or name not in PERSONAL) and cue.search(facts)
        ]
    if Factor.CONFESSION in grounds.factors and CAME_WHEN_CALLED.search(facts):
        found.append(Factor.SURRENDER.value)
    if age and not ADULT <= age < AGED:
        found.append(Factor.MINOR.value if age < ADULT else "old_age")
    return found and list(dict.fromkeys(found))


def seems_repeat_offender(facts: str, month: str) -> bool:
    """Article 65: out of prison for less than five years. Only whole years are compared."""
    years = RELEASED.findall(facts) if "有期徒刑" in facts else ()
    return any(0 <= int(month[:4]) - int(year) < YEARS_TO_REPEAT for year in years)


def too_young(charge: str, age: float | None, grave_harm: bool) -> str | None:
    least = ANSWERABLE
    if charge in GRAVE_CRIMES and (grave_harm or charge != "故意伤害"):
        least = EVER_ANSWERABLE if grave_harm and charge in GRAVE_CRIMES[:2] else ANSWERABLE_FOR_GRAVE
    if age and age < least:
        return f"a child of {age:.0f} does not answer for this charge (Criminal Law art. 17)"
    return None
