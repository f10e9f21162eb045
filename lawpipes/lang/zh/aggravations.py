"""The manners and counts that put a case in a heavier tier of one kind of charge."""

import re

from lawpipes.lang.zh.conduct import NUMBER, value_of

_ROBBED = "(?:抢劫|劫取|劫得)"
# "three times" or more, but not "the third time": 三次, 多次
_OFTEN = r"(?<![第\d])(?:[多三四五六七八九十3-9]|[1-9]\d)余?[次起]"
_FLED = "(?<![未有非])(?<!不构成)(?<!不属于)逃逸"
# Each with a word without which the search is skipped
MANNERS = {
    # Article 263: in a home, 入户抢劫; with a gun, 持枪抢劫; on a bus, 在公交车上抢劫; of a bank, 抢劫银行;
    # posing as police, 冒充警察……劫取; three times, 先后三次持刀抢劫
    "aggravated_robbery": (
        "劫",
        re.compile(
            f"入户(?:实施)?抢劫|持[^，。；]{{0,5}}(?<![具真水钉])枪抢劫|{_OFTEN}[^，。；]{{0,4}}抢劫|抢劫(?:作案)?{_OFTEN}"
            f"|(?:公交车|公共汽车|长途客车|大巴车?|列车|火车)上[^，。；]{{0,8}}{_ROBBED}"
            f"|持[^，。；]{{1,4}}闯入[^，。；]{{0,8}}(?:家中|住宅)，?{_ROBBED}"
            f"|抢劫(?:银行(?![卡门附客])|信用社|运钞车)|冒充(?:军警|警察|民警|军人)[^。；]{{0,16}}{_ROBBED}"
        ),
    ),
    # "fled the scene": 逃逸, 逃离现场
    "flight": ("", re.compile("逃逸|逃离|跑了")),
    # "died ... drove off": 致一人死亡，肇事后驾车逃逸
    "fatal_flight": ("逃逸", re.compile(f"死亡[^。]{{0,30}}{_FLED}|{_FLED}[^。]{{0,30}}当场死亡")),
    # "fled, so that the victim died for want of help": 逃逸，致被害人因得不到救助而死亡
    "death_by_flight": (
        "逃逸",
        re.compile("逃逸致人死亡|逃逸[^。]{0,24}(?:得不到|未得到)(?:及时)?救[助治]而?死亡"),
    ),
    # "sold to many", "sold five times": 向多人贩卖, 五次贩卖
    "repeated_dealing": ("贩卖", re.compile(f"向多人贩卖|{_OFTEN}(?:向[^，。；]{{1,8}})?贩卖")),
    # "gathered", "called in": 纠集, 邀约
    "gathered_others": ("", re.compile("纠[集合结]|召集|邀[约集]|指使|组织|带领|安排")),
    # "raped in turn": 轮奸
    "gang_rape": ("轮", re.compile("轮奸|轮流[^，。]{0,12}(?:强奸|性关系)")),
    # "with weapons": 持械
    "armed": ("", re.compile("持械")),
}
_SUM = f"[^，。；\\d]{{0,8}}?({NUMBER})元"
_TURNOVER = f"(?:销售|经营)[金数]?额{_SUM}"
# The largest figure counts. Each has a pattern that the facts must also hold.
COUNTS = {
    name: (re.compile(context), re.compile(figure))
    for name, context, figure in [
        # "12.5 cubic metres": 12.5立方米
        ("timber", "蓄积", f"({NUMBER})(?:立方米|m³|m3)"),
        # "tax of": 税额……元; "duty evaded": 偷逃税款……元
        ("tax", "税", f"税[额款]{_SUM}"),
        # "sales of": 销售金额……元; "illegal turnover of": 非法经营数额……元
        ("sales", "额", _TURNOVER),
        ("tobacco_sales", "烟草", _TURNOVER),
        # "caused a loss of": 造成经济损失……元
        ("loss", "损失", f"(?:造成|致使|导致)[^，。；]{{0,16}}损失{_SUM}"),
        # "unlawful gains of": 违法所得……元
        ("gains", "所得|获利", f"(?:违法所得|非法获利){_SUM}"),
        # "120 tonnes of hazardous waste": 危险废物120吨
        ("hazardous_waste", "危险废物", f"危险废物(?:共计|共|约|达)?({NUMBER})吨"),
        # "3 guns fired by gunpowder": 以火药为动力的枪支3支, 3支均为以火药为动力的枪支
        (
            "firearms",
            # Not if any proved to be no gun: 不具备枪械性能
            r"(?s)\A(?!.*(?:不具[备有]|不能认定|不是枪|不属于枪|无法击发)).*火药",
            f"火药[^，。；、和及\\d]{{0,12}}枪支?共?({NUMBER})[支把]"
            f"|(?<![第\\d])({NUMBER})[支把](?:(?!其中)[^，。；、和及\\d一]){{0,12}}以火药",
        ),
        # "sold 100,000 items of personal data": 出售公民个人信息10万条
        ("records_sold", "个人信息", f"(?:出售|贩卖)[^，。；]{{0,12}}信息(?:共计|共|约|达)?({NUMBER})条"),
        # "five people seriously injured": 致五人重伤
        ("seriously_injured", r"(?s)\A(?!.*同等责任).*人重伤", f"[致成、]({NUMBER})人重伤"),
        # "3,500 poppy plants": 罂粟3500株
        ("poppies", "罂粟", f"({NUMBER})[株棵]"),
    ]
}
# What one defendant did says nothing of another's tier.
PERSONAL = ("gains", "firearms", "records_sold", "repeated_dealing", "loss", "tobacco_sales")


def aggravations(facts: str, several_accused: bool) -> dict[str, float]:
    found = {name: float(word in facts and bool(cue.search(facts))) for name, (word, cue) in MANNERS.items()}
    for name, (context, pattern) in COUNTS.items():
        if context.search(facts) and (figures := [m[m.lastindex or 0] for m in pattern.finditer(facts)]):
            found[name] = max(map(value_of, figures))
    return {name: value for name, value in found.items() if not (several_accused and name in PERSONAL)}
