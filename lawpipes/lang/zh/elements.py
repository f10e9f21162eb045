"""Charges that the deed rules out, whatever its wording suggests, and those that exclude each other."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from lawpipes.lang.zh.accused import find_accused
from lawpipes.lang.zh.aftermath import without_aftermath
from lawpipes.lang.zh.amounts import TEXTS_AT_ONCE, amounts, value_of
from lawpipes.lang.zh.harm import DEATH, GRAVE, HARM, HARMS, deaths_of, harm_of
from lawpipes.lang.zh.homicide import INJURY, KILLING, is_mere_blow
from lawpipes.lang.zh.spoken import is_lay

# One sum is taken by one of these: they differ in who took it, by what means, or whether for good.
RIVALS = (
    {"贪污", "职务侵占", "挪用公款", "挪用资金"},
    {"受贿", "非国家工作人员受贿"},
    {"诈骗", "招摇撞骗", "冒充军人招摇撞骗", "敲诈勒索"},
    {"诈骗", "合同诈骗", "保险诈骗", "集资诈骗"},
    {"集资诈骗", "非法吸收公众存款"},
    {"盗窃", "诈骗", "侵占", "职务侵占"},
)
# One harm is done, or one trade run, by one of these: they differ in what was meant, or in the part played.
RIVALS_FOR_ANY_SUMS = (
    {"故意伤害", "过失致人重伤"},
    {"故意杀人", "过失致人死亡", "交通肇事"},
    {"故意伤害", "过失致人死亡"},
    {"交通肇事", "危险驾驶"},
    {"放火", "失火"},
    {"袭警", "妨害公务"},
    {"组织卖淫", "协助组织卖淫", "引诱、容留、介绍卖淫"},
)
# One victim is killed with the intent to kill, or to hurt.
OF_ONE_VICTIM = {KILLING, INJURY}
# Entering a home is only the means of these: theft, robbery, rape, killing
TRESPASS, IN_A_HOME = "非法侵入住宅", {"盗窃", "抢劫", "强奸", "故意杀人"}
# A longer account may tell of several deeds, and of each in more words than these rules know.
ONE_DEED = 300
# "several times", "also": 多次, 又
SEVERAL_DEEDS = re.compile(r"[多数两二三再]次|先后|另|[，。]又|\d月(?s:.*?)\d月(?s:.*?)\d月")

# "Beat him to death" (把人打死), "beat him into a serious injury" (打成重伤) is no negligence ...
BEATEN = re.compile(
    "打成了?重伤|捅成了?重伤|砍成了?重伤|把[^，。；]{1,4}[打捅砍]死|用[^，。；]{1,4}[砸捅砍][^，。；]{1,4}的头"
)
# ... unless "by accident" (不小心, 失手), or in hunting (猎, 枪)
MISHAP = re.compile("不慎|不小心|过失|疏忽|失手|意外|误|猎|枪|电")
# Article 269: a thief or snatcher who is found out, 偷……被发现 ...
FOUND_OUT = re.compile(
    "(?:偷|盗|窃|扒|抢夺|抢了)[^。]{0,80}?(?:发[现觉]|撞见|察觉|[抓拦拉][住下]|追[上赶]|醒)"
)
# ... and resists by force, 为抗拒抓捕使用暴力; draws a knife, 他掏刀威胁; or strikes, 他把失主打倒
RESISTS = re.compile(
    "(?s:.){0,50}?(?:(?:抗拒|拒捕|摆脱|为了?[逃脱])[^。]{0,30}?(?:暴力|威胁|殴打|[打捅刺砍划咬扎](?:成[轻重])?伤|刀)"
    "|[，后](?:他|她|小偷|被告人[^，。]{2,4}|便|遂|就|即){1,2}"
    "(?:[拿掏持抽][^，。]{0,6}(?:刀|匕首|棍)[^。]{0,12}(?:威胁|吓|[捅刺砍划])"
    "|[^，。被]{0,6}[把将][^，。]{1,8}[打捅刺砍咬][伤倒]))"
)
# Article 263's "other means": drugged her and took her phone, 迷晕……拿走
DRUGGED = re.compile("(?:[迷药麻][晕倒昏]|下了?(?:安眠|迷)药)[^。]{0,30}(?:[拿偷取盗抢][走了]|窃[取得])")
# Article 279 is for posing as an official: "police" (警), "bureau" (局), "cadre" (干部), "ministry" (部) ...
OFFICIAL = re.compile(
    "警|公安|[检监]察|法[院官]|纪[检委]|政府|[局厅部委官军]|书记|[县市省镇乡区科处所]长|主任|机关|公务员"
    "|执法|城管|领导|国家|中央|招摇"
)
# From this sum fraud has the heavier penalty in every province, and so is the charge (Interpretation on
# fraud, 2011, art. 8).
HUGE_FRAUD = 100_000
# Article 287-1 yields to the fraud once someone has paid: "fell for it", 上当; "cheated them of", 骗得
PAID = re.compile("上当|骗[得取了到走]")
# Interpretation on traffic accidents (2000) art. 2: a drunk driver who is "wholly" or "mainly to blame"
# (全部责任, 主责) for a serious injury, unless it is "his own" (本人, 自己)
TO_BLAME = re.compile("(?:全部|主要)责任|[全主]责")
HURT_HIMSELF = re.compile("本人|自[己身]|次要|同等")
# Article 236: with a girl "under fourteen" (未满十四周岁, 13岁) it is rape, whoever has the care of her.
UNDER_FOURTEEN = re.compile(
    r"[不未]满(?:十四|14)|(?<![\d一二三四五六七八九十])(?:1[0-3]|十[一二三]?|[3-9三四五六七八九])周?岁|幼女"
)
# Drugs that are found on a seller count as sold: "sold to", 向……贩卖, 卖给 ...
SOLD = re.compile("向[^，。]{1,12}(?:贩卖|出售)|[卖售]给|卖了")
# ... unless he "bought" (购, 买) or "kept" (保管) them, or the sale is another's, denied or a suspicion
NOT_HIS_SALE = re.compile(
    "[购买代帮替曾]|向(?:被告|[我其])|给了?(?:被告|[他她我其](?!人))|[没未不][^，。]{0,12}[卖售]|涉嫌|举报"
    "|保管|寄[存放]|[放藏][在到]?我"
)


def without_rivals(names: Sequence[str], facts: str) -> tuple[str, ...]:
    groups: tuple[set[str], ...]
    groups = RIVALS_FOR_ANY_SUMS if len(set(_sums(facts))) > 1 else (*RIVALS, *RIVALS_FOR_ANY_SUMS)
    if is_lay(facts) and not IN_A_HOME.isdisjoint(names):
        names = [name for name in names if name != TRESPASS]
    if OF_ONE_VICTIM.issubset(names) and is_lay(facts) and _has_one_victim(facts):
        groups = (*groups, OF_ONE_VICTIM)
    kept: list[str] = []
    for name in names:
        if not any(name in rivals and not rivals.isdisjoint(kept) for rivals in groups):
            kept.append(name)
    return tuple(kept)


def _has_one_victim(facts: str) -> bool:
    harms = {HARMS.get(words, DEATH) for words in HARM.findall(facts)}
    return len(harms) == 1 == deaths_of(facts)


def _sums(facts: str) -> list[float]:
    return [value_of(number) for _, number in amounts(facts) if number]


@lru_cache(maxsize=TEXTS_AT_ONCE)
def _is_robbery(facts: str) -> bool:
    found_out = FOUND_OUT.search(facts)
    is_forced = (found_out and RESISTS.match(facts, found_out.end())) or DRUGGED.search(facts)
    return bool(is_forced) and not SEVERAL_DEEDS.search(facts)


def _is_plain_fraud(facts: str) -> bool:
    sums = _sums(facts)
    return bool(sums) and (not OFFICIAL.search(facts) or (len(sums) == 1 and sums[0] >= HUGE_FRAUD))


def _is_beating(facts: str) -> bool:
    return bool(BEATEN.search(facts)) and not MISHAP.search(facts)


def _is_accident(facts: str) -> bool:
    return bool(TO_BLAME.search(facts)) and harm_of(facts) >= GRAVE and not HURT_HIMSELF.search(facts)


def _is_dealing(facts: str) -> bool:
    return bool(SOLD.search(facts)) and not NOT_HIS_SALE.search(facts) and len(find_accused(facts)) < 2


NEGLIGENT_HARM = ("过失致人死亡", "过失致人重伤")
# The charge to which each gives way, and what a short account must show for that
GIVE_WAY: dict[str, tuple[str, Callable[[str], object]]] = {
    **dict.fromkeys(["盗窃", "抢夺", "故意伤害"], ("抢劫", _is_robbery)),
    "招摇撞骗": ("诈骗", _is_plain_fraud),
    "非法利用信息网络": ("诈骗", lambda facts: PAID.search(facts) and _sums(facts)),
    # Interpretation on provoking trouble (2013) art. 7: the heavier charge
    "寻衅滋事": ("故意伤害", lambda facts: harm_of(facts) >= GRAVE and not SEVERAL_DEEDS.search(facts)),
    KILLING: (INJURY, lambda facts: is_lay(facts) and is_mere_blow(facts)),
    "过失致人死亡": ("过失致人重伤", lambda facts: harm_of(facts) == GRAVE and "死" not in facts),
    "危险驾驶": ("交通肇事", _is_accident),
    "非法持有毒品": ("走私、贩卖、运输、制造毒品", _is_dealing),
    "负有照护职责人员性侵": ("强奸", UNDER_FOURTEEN.search),
    "骗购外汇": ("诈骗", lambda facts: "汇" not in facts),
}


def replaced_by_deed(charge: str, facts: str) -> str:
    """The police to whom a cheat gave himself up are not those that he posed as, so that is cut first."""
    if charge in NEGLIGENT_HARM and _is_beating(without_aftermath(facts)):
        return "故意伤害"
    if charge in GIVE_WAY and len(deed := without_aftermath(facts)) <= ONE_DEED:
        other, shows = GIVE_WAY[charge]
        return other if shows(deed) else charge
    return charge
