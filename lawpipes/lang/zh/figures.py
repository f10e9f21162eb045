"""The sums and counts that thresholds are set on, beyond a defendant's amount. Each is read on demand."""

from typing import NamedTuple

from lawpipes.lang.zh.aggravations import COUNT, GAP, IN, ROBBED, SUM, Aggravation, compiled
from lawpipes.lang.zh.amounts import NUMBER, value_of


class Figure(NamedTuple):
    """The largest of the numbers that the groups of its pattern hold."""

    unit: str
    wording: Aggravation


def _figure(told: str, unit: str, pattern: str, unless: str = "", personal: bool = False) -> Figure:
    return Figure(unit, Aggravation(told, pattern, unless, personal))


_KILOS = r"(?<![\d.])(\d{1,6}(?:\.\d{1,3})?|[零一二两三四五六七八九十百]{1,6})余?(?:千克|公斤)"
# "The sum involved" (涉案金额) is whichever sum the charge turns on.
_INVOLVED = f"涉案总?[金数]额{SUM}"
_SALES = (
    f"(?:销售|经营|交易)(?:总?[金数]?额|收入|款){SUM}|(?:共|已经|[年月，])卖(?:了|出去?){SUM}|[已共]销售{SUM}"
    f"|{_INVOLVED}"
)
_WORTH = f"(?:价值|货值|案值|价格为){SUM}|{_INVOLVED}"
_GAINS = f"(?:违法所得|非法所得|获利|牟利|盈利|赚了|挣了){SUM}"

FIGURES = {
    # "12.5 cubic metres": 12.5立方米
    "timber": _figure("{} of timber", "m³", f"{COUNT}(?:立方米?|m³|m3|方(?=[，。；木的]|$))"),
    # "tax of": 税额……元; "duty evaded": 偷逃税款……元. Not "price and tax together": 价税合计
    "tax": _figure("tax of {}", "yuan", f"(?<!价)税[额款](?!{GAP}{{0,10}}?价税){SUM}|[逃漏]税{SUM}"),
    # "face value of": 票面金额……元
    "invoiced": _figure("an invoiced sum of {}", "yuan", f"(?:金额|价税合计){SUM}"),
    # "sales of": 销售金额……元
    "sales": _figure("sales of {}", "yuan", _SALES),
    # Goods that were not yet sold count too, "worth": 货值……元
    "turnover": _figure("a turnover of {}", "yuan", f"{_SALES}|{_WORTH}", personal=True),
    "worth": _figure("a value of {}", "yuan", _WORTH),
    # "caused a loss of": 造成经济损失……元
    "loss": _figure(
        "a loss of {}",
        "yuan",
        f"(?:造成|致使|导致){IN}{{0,16}}损失{SUM}|{COUNT}元的?(?:经济)?损失",
        personal=True,
    ),
    # "the repair cost": 修车花了……元. A thing's "worth" counts only if it was "written off": 价值……报废
    "damage": _figure("damage of {}", "yuan", f"(?:损失|定损|修){SUM}|值{SUM}{IN}{{0,10}}(?:报废|[烧砸]毁)"),
    # "unlawful gains of": 违法所得……元
    "gains": _figure("unlawful gains of {}", "yuan", _GAINS, personal=True),
    # "stakes of": 赌资累计……元; "took bets of": 接受投注……元
    "stakes": _figure("stakes of {}", "yuan", f"(?:赌资|[投下]注|流水){SUM}|{_INVOLVED}"),
    # "took a rake of": 抽头渔利……元
    "rake": _figure("a rake of {}", "yuan", f"(?:抽[头水成]|渔利){SUM}|{_GAINS}", personal=True),
    # "70 gambling machines": 赌博机70台
    "machines": _figure("{}", "machines", f"赌博机{GAP}{{0,3}}?({NUMBER})台|{COUNT}台{GAP}{{0,6}}赌博"),
    # "recruited 300 people": 发展下线300余人
    "members": _figure(
        "{}",
        "members",
        f"(?:下线|会员|人员|发展){GAP}{{0,8}}?({NUMBER})[人名]|{COUNT}[人名个](?:下线|会员)",
        personal=True,
    ),
    # "collected in fees": 收取传销资金……元
    "takings": _figure(
        "takings of {}",
        "yuan",
        f"(?:传销资金|[收吸][取收]{GAP}{{0,6}}[费金款]){SUM}|{_INVOLVED}",
        personal=True,
    ),
    # "forged notes with a face value of": 假币总面额……元, 十万元假币
    "face_value": _figure(
        "a face value of {}",
        "yuan",
        f"(?:面[额值]|假[币钞]|假人民币|共计){SUM}|{COUNT}(?:元|块钱?)?的?假[币钞钱]",
    ),
    # "60 cards of other people": 他人信用卡60张
    "cards": _figure(
        "{}", "cards", f"(?:信用|银行)卡{GAP}{{0,3}}?({NUMBER})张|{COUNT}张{GAP}{{0,5}}(?:信用|银行)卡"
    ),
    # "3,000 pirated books": 盗版图书3000册
    "copies": _figure("{}", "copies", f"{COUNT}[册张本]"),
    # "120 obscene videos": 淫秽视频120部, 120个视频
    "videos": _figure(
        "{}",
        "videos",
        f"(?:视频|影片|电影){GAP}{{0,6}}?({NUMBER})[部个段条]|{COUNT}[部个段条]{GAP}{{0,10}}(?:淫秽|黄色|色情)",
        unless="光[盘碟]|碟片|影碟|点击|会员",
    ),
    # "600 obscene discs": 600张为淫秽光盘, 淫秽光碟600张
    "discs": _figure(
        "{}",
        "discs",
        f"淫秽(?:光[盘碟]|[影碟][碟片]){GAP}{{0,3}}?({NUMBER})张(?!.*鉴定)"
        f"|{COUNT}张(?:光[盘碟]|[影碟][碟片])?均?[系为属是]于?淫秽(?!图|照)",
    ),
    # "twelve women": 十二名卖淫女, 卖淫人员12人
    "prostitutes": _figure(
        "{}",
        "prostitutes",
        f"{COUNT}[名个](?:卖淫|妇女|女[子性]|失足|小姐)|卖淫(?:人员|女){GAP}{{0,3}}?({NUMBER})[人名](?!次)",
    ),
    # "took fifteen people across": 组织15人偷越国境
    "people": _figure("{}", "people", f"(?:组织|运送|带领?){GAP}{{0,12}}?({NUMBER})[人名个]", personal=True),
    # "30 kg of ephedrine": 麻黄碱30千克
    "ephedrine": _figure(
        "{} of ephedrine",
        "kg",
        f"麻黄[碱素]{GAP}{{0,6}}?{_KILOS}|{_KILOS}的?麻黄[碱素]",
        personal=True,
    ),
    # "had repaid it before the case broke": 案发前已归还……元
    "repaid_earlier": _figure(
        "", "yuan", f"前(?:(?<=[案立][发案]前)|(?<=[案立][发案]之前))，?{GAP}{{0,16}}?[归退返偿]还{SUM}"
    ),
    "tonnes": _figure("{}", "t", f"{COUNT}吨", personal=True),
    # "3 guns fired by gunpowder": 以火药为动力的枪支3支, 两支猎枪.
    # Not if any proved to be no gun: 不具备枪械性能
    "firearms": _figure(
        "{}",
        "firearms",
        f"火药[^，。；、和及\\d]{{0,12}}枪支?共?({NUMBER})[支把]"
        f"|{COUNT}[支把](?:(?!其中)[^，。；、和及\\d一]){{0,12}}(?:以火药|火药枪|猎枪)",
        unless="不具[备有]|不能认定|不是枪|不属于枪|无法击发|气体|气枪",
        personal=True,
    ),
    # "100,000 items of personal data": 公民个人信息10万条
    "records": _figure("{}", "records", f"{COUNT}条", personal=True),
    # "five people seriously injured": 致五人重伤
    "seriously_injured": _figure("{}", "seriously injured", f"{COUNT}人重伤"),
    # "3,500 poppy plants": 罂粟3500株
    "poppies": _figure("{}", "poppy plants", f"{COUNT}[株棵]", unless="大麻"),
}

# The verb by which a sum belongs to one of several charges: "stole", 窃得; "cheated of", 骗取
TAKING = {
    "盗窃": "[窃盗偷][得取走了窃]",
    "诈骗": "骗[得取走了]|诈骗",
    "抢劫": ROBBED,
    "敲诈勒索": "敲诈|勒索",
    "贪污": "侵吞|贪污",
    "受贿": "收受|受贿|索贿",
    "职务侵占": "侵[占吞]",
    "挪用公款": "挪用",
    "挪用资金": "挪用",
}


def figure_of(name: str, facts: str, several_accused: bool) -> float | None:
    """None if the facts don't give it."""
    wording = FIGURES[name].wording
    numbers = [match[match.lastindex or 0] for match in compiled(wording.pattern).finditer(facts)]
    if not numbers or not wording.counts(facts, several_accused):
        return None
    return max(map(value_of, numbers)) or None


def largest_own_sum(charge: str, facts: str) -> float | None:
    if charge not in TAKING:
        return None
    numbers = compiled(f"(?:{TAKING[charge]}){GAP}{{0,12}}?{SUM}").findall(facts)
    return max(map(value_of, numbers), default=None)
