"""The value that the court attributes to a defendant."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import inf, isclose

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.choice import find_totals
from lawpipes.lang.zh.grounds.holdings import is_weighed
from lawpipes.lang.zh.grounds.ledger import Ledger, Limits, Quantity
from lawpipes.lang.zh.grounds.repeats import times_before
from lawpipes.lang.zh.grounds.stages import IN_ALL, NUMBERED, Stage
from lawpipes.lang.zh.penalties import amount
from lawpipes.rules.attribution import EVERYONE, Statement, Voice
from lawpipes.rules.figures import is_parted, number_before
from lawpipes.rules.findings import OF_AMOUNTS
from lawpipes.rules.lexicon import Lexicon
from lawpipes.rules.sums import Figure

# "yuan": 元, or as spoken, 块钱, or left out: 四万二; dollars (美元, 港元) have no number before the 元.
# A publisher's mask may take 万元 for a name: 20万某
YUAN = re.compile(
    "元|块(?:钱|(?<=[万千百多]块)(?![砖地])|(?<=\\d{3}块)(?=[，。；]))|圆"
    "|万(?:[一二三四五六七八九](?=[，。；])|(?=[，。；、的]|$|现金|人民币|[定押]金|[货借贷欠赃]款|(?<=\\d万)[某及]"
    "|(?:[和及与]|以及)(?:人民币)?[\\d一二两三四五六七八九十]))"
)
# A list that gives its unit once: 8、10、15万元.
# It does not open with the number of an item (。3、 or ：1、) or of a masked name (某1、).
ITEM = re.compile(r"[1-9]\d{0,6}(?:\.\d{1,2})?|[一二两三四五六七八九十]{1,3}")
SHARE_A_UNIT = re.compile(
    rf"(?<![。；某第\d.一二两三四五六七八九十])(?!(?<=：)[1一]、|\d(?:、\d{{3}})+$)"
    f"(?:(?:{ITEM.pattern})[、和及])+(?:{ITEM.pattern})[余多]?(?P<scale>[百千万亿]?)[余多]?$"
)
# Two numbers are a rough figure (7、8万元), unless they are meant "respectively".
RESPECTIVELY = re.compile("分别[^，。；]*$")
# The last of these in a sum's clause tells what it is.
ROLES = Lexicon(
    {
        # "sold for": 销赃; "his share": 分得; "gave back": 退; "seized": 扣押; "fine": 罚金;
        # "pawned": 典当, unless the pawn money is what was taken; "invested": 出资
        "other": [
            "销赃", "卖", "售", "销得", "得款", "得赃款", "分[得给赃]", "获利", "获赃款",
            "典当(?<![骗劫][取得]..)", "抵押(?<![骗劫][取得]..)", "出资(?![款金])",
            "当得", "收购(?!价)", "退", "赔", "还(?:(?<=[归返偿发已]还)|(?=[款给了]))", "追[回缴]",
            "查获", "缴获", "起获", "冻结", "挽回", "罚[金款]", "维修", "分配", "底薪", "滞纳金", "单价",
            "每", "额度", "挥霍", "用于", "花[费用去]", "价税", "剩余", "尚[有欠]", "余[款下额](?!宝)",
            "扣[押除]", "缴纳", "上缴", "暂扣",
            "造价", "合同(?:金额|价)", "注册资", "负债", "标准", "接近",
        ],
        # "worth": 价值; "stole": 窃得; "cheated out of": 骗取; "accepted": 收受; "tax": 税额
        "taken": [
            "价值", "案值", "价格(?=为|是|人民币|共|合|\\d)", "鉴定", "估价", "盗", "转走", "取走", "窃",
            "偷", "骗", "抢", "劫[取得走]", "收受", "受贿", "行贿", "回扣", "贿送", "贿赂", "索[取要贿]",
            "送[给予的]", "所送", "贪污", "侵[吞占]", "挪用", "套取", "截留", "透支", "本金", "税[额款]",
            "敲诈", "勒索", "吸收", "集资", "数额", "内[有装的]", "装有", "占有",
            "占为己有", "据为己有", "挪[至给入到]", "理赔", "既遂", "未遂", "涉案金额",
            "犯罪金额", "偷逃", "取款", "收取", "冒领", "收购价", "零售价", "市场价",
        ],
        # "interest", "fees", "wages": no part of the sum, unless they are what was taken
        "charges": ["利息", "息费", "手续费", "费用", "工资", "报酬"],
        # "damaged", "repair": what a thief broke is no loot. "face value": 票面; "promised": 承诺
        "doubtful": [
            "写下", "出具",
            "受损", "损[坏毁]", "毁", "修复", "票面", "损失", "价款", "发票金额", "承诺", "约定", "谎称",
        ],
    }
)  # fmt: skip
# These make the whole clause no part of the sum, whatever follows them: "recovered goods worth", 追回价值……
UNDOES = re.compile(
    "退[还赔缴出回赃]|赔偿(?![款金费])|发还|追[回缴]|扣押|挽回|还款|销赃|分得|罚金|起获|补缴"
    "|归还(?<![未不].还)|返还(?<![未不].还)|偿还(?<![未不].还)"
)
# "damaged glass worth": 受损玻璃价值; "each": 各
DAMAGE = re.compile("受损|损[坏毁]|毁|砸|玻璃|各(?![种类项自])|维[修复]|修[修复]")
# "Hong Kong dollars": 港币; "at": 以
NOT_TAKEN_BEFORE = ("以", "超过", "满", "以人民币", "港币", "美金", "美元", "台币", "澳门币", "日币", "韩币")
# "the above", "that": the sum was told before.
AFORESAID = ("上述", "前述", "该", "此", "这", "该笔", "上述人民币", "上述的")
# "a project worth": ……元的工程;
# "at the price of": ……元的价格; "or more": 以上; "each": /克; "was returned": 已发还; "passed off": 冒充
NOT_TAKEN_AFTER = re.compile(
    "元?(?:人民币)?(?:(?:左右)?的?[低高]?价(?!值)|以[上下]|[/／]|每|不等|之间|[至\\-－]\\d|[卖销]|出售|港币"
    "|的[^，。；]{0,24}冒充|的?(?:利息|报酬|工资|标准)|[均已被]*(?:公安机关)?(?:依法)?(?:扣押|发还|返还|退|追|挥霍|上[交缴])"
    "|的(?:工程|项目|合同|生意|资产|订单)(?![^，。；]{0,3}[款金费])|的?赔偿款|面[值额]|[均已被]*全部[归退]还)"
)
# "kept for himself": 占为己有; "made off with": 将……元和一张卡抢走
TAKEN_AFTER = re.compile("[^，。；]{0,4}[占据][为归]己有|予以侵吞|[^，。；元]{0,10}[抢盗偷窃骗]走")
# "a large sum": the court measures the offence by it, whatever it calls it
FOUND_LARGE = ("，数额较大", "，数额巨大", "，数额特别巨大")
# "in cash": 现金; "equal to": 折合
CASH = re.compile("现金|折合人民币")
# The clause sums up what came before: "the above goods", 上述财物; or it opens with "in all"
SUMS_UP = re.compile(
    "^(?:经[鉴认估][定价])?(?:共计|合计|总计|总价值|共价值|价值共计|价值合计|总共)|以上|上述|财物|款物|赃款"
    "|现金[及和与]物"
)
ABOVE = re.compile("以上|上述|经[鉴认估]")
# "in all", "worth", and no more
BARE = re.compile("(?:[共合总累]|计|价值|[金数总]?额|达|为|约|人民币|款)*")
# The sum that a fraud nets, "in fact cheated her of": 实际骗得
NET = re.compile("实际(?:共计?)?诈?骗")
# "paid back", "set off": 归还, 抵顶. They tie a net sum to the gross one of an earlier sentence.
PAID_BACK = re.compile("[还退返抵]|[支赔给]付|扣除|利息")
NET_REACH = 300
CLAUSE_REACH = 60
UP_TO_CLAUSE = re.compile(".*[，。；]", re.DOTALL)
# "a large sum", "a huge sum", "an especially huge sum": 数额较大, 数额巨大, 数额特别巨大
TIER = re.compile("数额均?[属系]?(较大|巨大|特别巨大)(?![或的])")
# The lowest floor and the highest ceiling in yuan that any province has had. Only theft, fraud, snatching
# and extortion have ceilings as low as these.
TIERS = {"较大": (400, 100_000), "巨大": (5_000, 500_000), "特别巨大": (30_000, inf)}
COMMON_OFFENCE = re.compile("构成了?(?:盗窃|诈骗|抢夺|敲诈勒索)罪")


def money_ledger(account: Account) -> Ledger:
    return Ledger(account, Quantity("amount", OF_AMOUNTS, partial(_net_sums, account)))


def find_amounts(account: Account, wanted: Sequence[str | None]) -> Iterable[Statement]:
    if not YUAN.search(account.text):
        return ()
    return find_totals(money_ledger(account), wanted, tier_limits(account) if account.has_reasons else {})


def tier_limits(account: Account) -> Limits:
    """What each one's sum must lie between, by the tiers that the court finds."""
    text, tiers = account.text, defaultdict(list)
    for start, end in account.extents(Stage.REASONS):
        for match in TIER.finditer(text, start, end):
            found = account.attribution.statement("amount", *match.span())
            if found and found.value and found.voice is Voice.COURT:
                has_most = COMMON_OFFENCE.search(text, start, end)
                for name in account.defendants if found.who is EVERYONE else found.who or ():
                    least, most = TIERS[match[1]]
                    tiers[name].append((least, most if has_most else inf))
    # Several offences have a tier each, and a list of defendants may have several.
    return {
        name: (min(least for least, _ in own), sum(most for _, most in own)) for name, own in tiers.items()
    }


def _role_without_cue(text: str, clause: str, reach: int, opening: int) -> str:
    """A clause such as "5,000 yuan in all" goes on from those before it."""
    if BARE.fullmatch(clause):
        roles = [
            role for role, _, _ in ROLES.find(text, max(reach, text.rfind("。", reach, opening + 1)), opening)
        ]
        return roles[-1] if roles else "doubtful"
    return "taken" if CASH.search(clause) else "doubtful"


def _net_sums(account: Account, start: int, end: int) -> Iterable[Figure]:
    """What a fraud nets replaces the sums that were taken and paid back before it."""
    text, figures = account.text, _sums(account, start, end)
    if not NET.search(text, start, end):
        return figures
    kept: list[Figure] = []
    for figure in figures:
        if not figure.is_excluded and _is_net(account, figure):
            del kept[len(kept) - _count_netted(account, kept, figure) :]
        kept.append(figure)
    return kept


def _is_net(account: Account, figure: Figure) -> bool:
    return bool(NET.search(account.text, account.attribution.clause_start(figure.start), figure.start))


def _count_netted(account: Account, told: list[Figure], net: Figure) -> int:
    """How many of the last figures leave `net` exactly; or else the fewest that come to more."""
    text, taken, repaid, fewest = account.text, 0.0, 0.0, 0
    for count, figure in enumerate(reversed(told), 1):
        is_far = net.start - figure.end > NET_REACH
        if is_far or NUMBERED.search(text, figure.end, net.start) or _is_net(account, figure):
            break
        if figure.is_likely and not figure.is_excluded:
            taken += figure.value
        else:
            repaid += figure.value
        if repaid and isclose(taken - repaid, net.value):
            return count
        between = text[figure.end : net.start]
        if max(taken, figure.value) > net.value and ("。" not in between or PAID_BACK.search(between)):
            fewest = fewest or count
    return fewest


def _numbers(text: str, start: int, end: int) -> Iterator[tuple[int, int, float]]:
    """The start, end and value of each sum."""
    for unit in YUAN.finditer(text, start, end):
        stop = unit.end() if unit[0][0] == "万" else unit.start()
        if number := number_before(text, stop, amount):
            first, value = number
            if text[first - 1] in "、和及" or "、" in text[first:stop]:
                *others, (first, _, value) = _items(text, start, stop) or [(first, stop, value)]
                yield from others
            yield first, unit.end(), value


def _items(text: str, start: int, unit: int) -> list[tuple[int, int, float]]:
    """Those of a list that shares the unit."""
    reach = max(start, unit - CLAUSE_REACH)
    if not (listed := SHARE_A_UNIT.search(text, reach, unit)):
        return []
    items = [(*item.span(), amount(item[0]) or 0) for item in ITEM.finditer(text, *listed.span())]
    if len(items) == 2 and "、" in listed[0] and not RESPECTIVELY.search(text, reach, unit):
        return []
    # In 5000、8000、1万元 the first two share only the yuan.
    scale, most = amount(f"1{listed['scale']}") or 1, items[-1][2] * 100
    return [(first, last, value * scale if value < most else value) for first, last, value in items]


def _sums(account: Account, start: int, end: int) -> Iterator[Figure]:
    text = account.text
    last_end, role, cue = start, "other", ""
    counted: set[float] = set()
    for first, stop, value in _numbers(text, start, end):
        if first < last_end:
            continue
        reach = max(start, first - CLAUSE_REACH)
        pause = UP_TO_CLAUSE.match(text, reach, first)
        opening = pause.end() - 1 if pause else -1
        clause = text[opening + 1 if pause else reach : first]
        if cues := [*ROLES.pattern.finditer(text, max(reach, opening, last_end), first)]:
            cue, role = cues[-1][0], ROLES.label(cues[-1])
            if role == "charges" and cues[1:] and ROLES.label(cues[-2]) == "taken" and "本金" not in clause:
                role = "taken"
        elif opening >= last_end or last_end == start:
            cue = ""
            role = _role_without_cue(text, clause, max(start, opening - CLAUSE_REACH), opening)
        last_end = stop
        if role != "taken" and (TAKEN_AFTER.match(text, last_end) or text.startswith(FOUND_LARGE, last_end)):
            role = "taken"
        if undone := UNDOES.search(clause):
            role, cue = "other", undone[0]
        is_total = bool(IN_ALL.search(clause))
        if (
            role in ("other", "charges")
            or clause.endswith(NOT_TAKEN_BEFORE)
            or NOT_TAKEN_AFTER.match(text, last_end)
            or (value in counted and clause.endswith(AFORESAID))
        ):
            yield Figure(first, last_end, value, is_total=is_total, is_excluded=True, cue=cue)
            continue
        if "每次" in clause:
            value *= times_before(text, first)
        sums_from = None
        if is_total and SUMS_UP.search(clause):
            sums_from = start if ABOVE.search(clause) else account.attribution.block_at(first)[0]
        is_likely = (role == "taken" and not DAMAGE.search(clause)) or (
            is_weighed(text, last_end) and "损失" not in clause
        )
        if is_likely:
            counted.add(value)
        yield Figure(
            first,
            last_end,
            value,
            is_total=is_total,
            sums_from=sums_from,
            is_likely=is_likely,
            cue=cue,
            is_parted=is_parted(text, first),
        )
