"""How badly the facts say that someone was hurt, and how many died."""

import re
from functools import lru_cache

from lawpipes.lang.zh.amounts import TEXTS_AT_ONCE, value_of

SLIGHT, LIGHT, GRAVE, DEATH = 1, 2, 3, 4
# The grades of injury; "blinded" is a serious one.
HARMS = {"轻微伤": SLIGHT, "轻伤": LIGHT, "重伤": GRAVE, "瞎了": GRAVE, "失明": GRAVE}
# "died": 死亡, 身亡; "beat to death": 打死; "could not be saved": 没抢救过来;
# "three dead, one hurt": 三死一伤. Not "compensation for a death": 死亡赔偿
HARM = re.compile(
    "|".join(HARMS) + "|死亡(?!赔偿|证明|一事|问题)|身亡|溺亡|而死|死在|医治无效"
    "|丧生|死了|去世了|没抢?救过来|杀了(?![你我他她])"
    "|不行了(?:(?<=[人场]不行了)|(?<=[人场]就不行了))|没了(?:(?<=人没了)|(?<=[人场][就也已]没了)|命)"
    "|断气|咽气|丧命|不治(?![疗理])|遇难|罹难|离世|抢救无效|在医院走了|没能?挺过[来去]|没了呼吸|再也?没有?醒"
    "|杀害(?=[了后]|[二两三四五][名个人]|[，。；])|死(?<=[致打捅砍刺撞砸杀掐勒毒淹轧捂闷治烧炸]死)(?![你我他她者亡])"
    r"|死(?=[\d一二两三四五][轻重]?伤)|死(?<=[，。；]\d死)(?![活刑者缓])"
)
# Where no grade is given, these are serious: "spleen removed", 脾脏切除; "in a coma for good", 植物人
MAIMED = re.compile(
    "除(?:(?<=[切摘]除)了?[脾肾]|(?<=摘除)了?眼)|脾[^，。]{0,6}[切摘]除|植物人|截肢|打瘫|终[身生]残疾|半身瘫痪|高位截瘫"
    "|砍(?:断(?<=[手脚腿臂]砍断)|掉(?<=[手脚腿臂]砍掉))"
)
# "nearly": 差点; "did not cause": 未造成;
# "does not amount to": 不构成; a threat, "said that he would": 扬言;
# "ten sheep were poisoned": 十只羊中毒; "scared to death": 吓死;
# "of an illness": 因病; "was himself beaten": 自己也被打
NO_HARM = re.compile(
    "(?:[未没无]有?(?:造成|致|达|构成|人)|不构成|尚不|扬言|威胁|声称|差一?点|险些|几乎|想(?!不?到)|[要欲怕]|[企意试]图|[预合密]谋|商[议量定]|决[定意]|准备(?!好?的)|计划|打算)[^，。；]{0,10}$"
    "|(?:[\\d十余多][只头尾]|[牛羊猪鸡鸭鹅鱼虾狗犬]|树[木苗]|牲畜)(?![某×])[^，。；人]{0,18}$|（[均已]+$"
    "|(?:[吓气急累烦]|因(?:癌症|病)|[去前早]年|年前|自己也?被[^，。；]{0,3})$"
)
# What died may come after the word, "the dead sheep": 死亡的绵羊, 毒死20只
OF_ANIMALS = re.compile(r"的[^，。；人某]{0,3}[牛羊猪鸡鸭鹅鱼虾狗犬](?![某×])|了?\d+[只头尾]")
# "killing two people": 致二人死亡, 2人当场死亡, 撞死了两个人
_FEW = r"(\d{1,2}|[一二两三四五六七八九十])"
DEATHS = re.compile(
    rf"(?:(?<![\d某])|(?<=\d)(?!\d)){_FEW}"
    rf"(?:(?:[人名]|[名个](?:行人|乘客|工人|学生))[均都]?(?:当场|不幸|经?抢救无效)?(?:死亡|遇难|身亡)|口(?:全部|都|均)?死|[人名]?死(?=[\d一二两三四五]))"
    f"|死了?(?:母[女子]|父[女子]|夫妻|[^，。；]{{0,4}}一家)?{_FEW}(?:口|[个名](?![月星小])|人|伤|行人|乘客|工人|学生)"
)
# "killing the driver Ma and his passenger Yang": 造成驾驶人马某及乘车人杨某死亡. The list has no one
# hurt (伤), nothing damaged (损), and no cause of death, such as a "rupture" (破) or "shock" (休克).
NAMED_DEAD = re.compile("(?:致|造成)([^，。；伤损坏破裂血休克撞（]{5,40}?)死亡")
AND = re.compile("[、及和](?=[^、及和当]{2})")


@lru_cache(maxsize=TEXTS_AT_ONCE)
def harm_of(facts: str) -> int:
    """The gravest, or 0."""
    grades = [
        HARMS.get(match[0], DEATH)
        for match in HARM.finditer(facts)
        if not NO_HARM.search(facts, max(0, match.start() - 24), match.start())
        and not OF_ANIMALS.match(facts, match.end())
    ]
    return max(grades) if grades else GRAVE if MAIMED.search(facts) else 0


def deaths_of(facts: str) -> float:
    """Of facts that tell of a death."""
    counted = [value_of(a or b) for a, b in DEATHS.findall(facts)]
    named = [1 + len(AND.findall(names)) for names in NAMED_DEAD.findall(facts)]
    return max(counted or named, default=1)
