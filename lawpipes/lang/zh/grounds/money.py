"""The value that the court attributes to a defendant."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from lawpipes.lang.attribution import Statement
from lawpipes.lang.lexicon import Lexicon
from lawpipes.lang.sums import Figure
from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.numbers import number_before
from lawpipes.lang.zh.grounds.totals import find_totals

# "yuan": 元, or as spoken, 块钱; dollars (美元, 港元) have no number before the 元
YUAN = re.compile("元|块钱|圆|万(?=[，。；、的]|现金|人民币)")
ROUND_SUM = 100
# The last of these in a sum's clause tells what it is.
ROLES = Lexicon(
    {
        # "worth": 价值; "stole": 窃得; "cheated out of": 骗取; "accepted": 收受; "tax": 税额
        "taken": [
            *(
                "价值",
                "价格(?=为|是|人民币|共|合|\\d)",
                "鉴定",
                "估价",
                "盗[窃走得取]",
                "窃[得取走]",
                "偷",
                "扒窃",
                "骗",
                "抢[走得劫夺]",
                "劫[取得走]",
            ),
            *(
                "收受",
                "受贿",
                "行贿",
                "贿赂",
                "索[取要贿]",
                "送[给予的]",
                "所送",
                "贪污",
                "侵[吞占]",
                "挪用",
                "套取",
                "截留",
            ),
            *("透支", "本金", "税[额款]", "敲诈", "勒索", "吸收", "集资", "数额", "损失", "好处费", "感谢费"),
        ],
        # "sold for": 销赃; "his share": 分得; "gave back": 退; "seized": 扣押; "fine": 罚金; "interest": 利息
        "other": [
            *(
                "销赃",
                "卖",
                "售",
                "销得",
                "得款",
                "得赃款",
                "分[得给赃]",
                "获利",
                "获赃款",
                "赃款",
                "典当",
                "抵押",
                "当得",
                "收购",
            ),
            *(
                "退",
                "赔",
                "还(?:(?<=[归返偿发已]还)|(?=[款给了]))",
                "追[回缴]",
                "扣押",
                "查获",
                "缴获",
                "起获",
                "冻结",
                "挽回",
            ),
            *(
                "罚[金款]",
                "利息",
                "滞纳金",
                "手续费",
                "单价",
                "每",
                "额度",
                "挥霍",
                "用于",
                "花[费用去]",
                "工资",
                "报酬",
                "注册资",
            ),
            *(
                "价税",
                "票面",
                "面[额值]",
                "剩余",
                "尚[有欠]",
                "余[款下额]",
                "缴纳",
                "造价",
                "合同(?:金额|价)",
                "承诺",
                "约定",
                "谎称",
            ),
        ],
    }
)
# These make the whole clause no part of the sum, whatever follows them: "has recovered goods worth",
# 追回价值……
UNDOES = re.compile(
    "退[还赔缴出回赃]|赔偿|发还|追[回缴]|扣押|挽回|销赃|分得|罚金|起获|[归返偿]还(?<!未.还)(?<!不.还)"
)
# "at the price of": ……元的价格; "or more": 以上; "each": /克; "was spent on": 用于
NOT_TAKEN_AFTER = re.compile(
    "元?(?:人民币)?(?:的?[低高]?价|以[上下]|/|每|不等|至\\d|[卖销出]|的?(?:利息|报酬|工资)|[已被]*(?:发还|退"
    "|追|挥霍))"
)
# "in all": 共计, 合计
IN_ALL = re.compile("共|合计|总|累计")
# The clause sums up what came before: "the above goods", 上述财物; or it opens with "in all"
SUMS_UP = re.compile("^（?(?:共计|合计|总计|总价值|共价值|价值共计|价值合计|总共)|以上|上述|财物|款物")
ADDED_UP = "it is the sum of several figures, and the court gives no total"
CLAUSE_REACH = 60


def find_amounts(account: Account, wanted: Sequence[str | None]) -> Iterator[Statement]:
    totals = find_totals(account, partial(_sums, account), ROUND_SUM, wanted)
    for name, (figures, is_courts_own) in totals.items():
        doubt = ADDED_UP if len(figures) > 1 and not is_courts_own else None
        for figure in figures:
            yield Statement(
                "amount", figure.start, figure.end, figure.value, who=(name,), part=True, doubt=doubt
            )


def _sums(account: Account, start: int, end: int) -> Iterator[Figure]:
    text = account.text
    last_end, last_counts = start, False
    for unit in YUAN.finditer(text, start, end):
        number = number_before(text, unit.end() if unit[0] == "万" else unit.start())
        if not number or number[0] < last_end:
            continue
        first, value = number
        reach = max(start, first - CLAUSE_REACH)
        opening = max(text.rfind(mark, reach, first) for mark in "，。；") + 1 or reach
        clause = text[opening:first]
        roles = [role for role, _, _ in ROLES.find(text, max(opening, last_end), first)]
        if (
            UNDOES.search(clause)
            or NOT_TAKEN_AFTER.match(text, unit.end())
            or clause.endswith(("以", "以人民币"))
        ):
            counts = False
        elif roles:
            counts = roles[-1] == "taken"
        elif last_end > opening:
            counts = last_counts
        else:
            counts = True
        last_end, last_counts = unit.end(), counts
        if counts and value:
            is_total = bool(IN_ALL.search(clause))
            sums_up = is_total and bool(SUMS_UP.search(clause))
            yield Figure(first, unit.end(), value, is_total=is_total, sums_up=sums_up)
