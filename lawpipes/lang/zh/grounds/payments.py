"""Whether words of payment tell that the defendant has made the harm good."""

import re

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.stages import NARRATIVES, WEIGHING, WEIGHING_HERE_OR_BELOW, Stage

# What is owed, ordered or only offered: "shall compensate" (应赔偿), "is ordered to" (责令), "is willing"
# (愿意)
UNPAID = re.compile(
    "(?:应当?|责令|判令|要求|请求|诉请|申请|主张|愿意?(?<!自愿)|承诺|同意|继续|承担|予以(?<![已并均]予以)"
    "|依法|负责|[尚还]需|须|限额内|范围内|保险公司|(?<![向到至])公安机关|追回(?![或及和])"
    "|判[决赔]|索要|为由|确定|可以?)(?:(?!已)[^，；])*$"
)
# The sentence goes on to give credit: "may be punished more lightly", ……，可酌情从轻处罚
CREDITED = re.compile("[^。；但不]{0,40}从[轻宽]")
# No sign of an unpaid debt if the court credits the act. "by law": 依法; "helped the police": 配合公安机关
DUTIFUL = re.compile("依法|予以|配合公安机关")
# "money", "funds": goods that came back were more often seized.
MONEY = re.compile("(?<!赃)款|资金")
# "seized", "recovered", "cannot": 扣押, 追缴, 无法
NOT_REPAID = re.compile("扣押|追[缴回]|[缴查起]获|[未不无没拒]")
# "is ordered to ...", which reaches across clauses: 责令, 判令
ORDERED = re.compile("[责判]令[^已；]*$")
# "agreed to pay ..., and has not yet": ……，尚未履行
NOT_YET_PAID = re.compile("[^。；已]{0,60}，但?[尚至今均]*未(?:实际)?(?:履行|支付|给付)")
# "a mediated settlement" (调解协议) may be of any dispute, unless it is with "the victim" or "relatives".
MEDIATION = re.compile("达成了?调解")
WITH_VICTIM = re.compile("被害|[亲家]属|附带民事")
ORDER_REACH = 50
# A sentence on the attached civil claim tells what is owed. "the plaintiff": 原告人; "tort": 侵权
CIVIL_CLAIM = re.compile("原告人|侵权|诉讼请求")
# ... unless it tells of a payment too. "already": 已; "of his own accord": 主动; "lenient": 从轻
PAID = re.compile(
    "已|[之此先]前|先[行期]|积极|主动|自[愿行]|代[为其]|[偿付]了|案发后|期间|过程中|达成|和解|垫付|履行|扣除"
    "|谅解|从[轻宽]|悔罪|撤[诉回]"
)
# In the facts, money also moves as part of the offence. It is made good only in the aftermath:
# "after it came to light": 案发后; "during the trial": 审理期间; "his family": 家属; "has already": 已
AFTERMATH = re.compile(
    "案[发破]|事发|事后|[归到投立报破]案|事故发生后|抓获|审理(?!查明)|审[查判]|诉讼[期过中]|侦查|起诉|庭[审前]"
    "|[一二]审|取保|[亲家]属|家人|父母|代[为其]|主动|积极|自愿|已|现[^金场]|谅解|和解|调解|赃|[违非]法所得"
    "|[退补]缴|赔偿了?被害"
)
# "spent it on": 用于; "falsely said": 谎称; "forced": 要挟, 逼; "nobody": 无人
IN_THE_OFFENCE = re.compile(
    "用[于以来]|为了|[谎慌]称|虚构|骗取|要挟|威胁|[逼胁]迫|无人|没办法|未(?:实际)?支付"
)
# "on the pretext of ...": ……为由
AS_PRETEXT = re.compile("[^，。；]{0,24}为[由名]")
# A clause whose payer is the one who was harmed: 原告人支付医疗费, 被害人所在单位垫付
HARMED_PAYS = re.compile(
    "(?:附带民事诉讼)?(?:原告|被害)人(?![^，]*(?:被告|上诉|[得收获]到|获|已|达成|与|的|损失))"
)


def is_made_good(account: Account, stage: Stage, start: int, end: int, *, gave_back: bool) -> bool:
    """What was merely given back counts only if it is money, and the court gives credit for it."""
    is_credited = stage in WEIGHING and bool(CREDITED.match(account.text, end))
    if gave_back and not (is_credited and _is_money_repaid(account, start, end)):
        return False
    if _is_unpaid(account, start, is_credited):
        return False
    return stage in WEIGHING_HERE_OR_BELOW or not _is_part_of_the_offence(account, start, end)


def _is_money_repaid(account: Account, start: int, end: int) -> bool:
    clause = account.text[account.attribution.clause_start(start) : account.attribution.clause_end(end)]
    return bool(MONEY.search(clause)) and not NOT_REPAID.search(clause)


def _is_unpaid(account: Account, start: int, is_credited: bool) -> bool:
    text, sentence = account.text, account.attribution.block_at(start)
    lead = text[account.attribution.clause_start(start) : start]
    return bool(
        UNPAID.search(DUTIFUL.sub("", lead) if is_credited else lead)
        or ORDERED.search(text, max(sentence[0], start - ORDER_REACH), start)
        or (MEDIATION.match(text, start) and not WITH_VICTIM.search(text, max(0, start - ORDER_REACH), start))
        or NOT_YET_PAID.match(text, start, sentence[1])
        or (CIVIL_CLAIM.search(text, *sentence) and not PAID.search(text, *sentence))
    )


def _is_part_of_the_offence(account: Account, start: int, end: int) -> bool:
    """Of a payment that the court tells of, and does not weigh."""
    text, clause = account.text, account.attribution.clause_start(start)
    if IN_THE_OFFENCE.search(text, clause, start) or AS_PRETEXT.match(text, end):
        return True
    if HARMED_PAYS.match(text, clause, end):
        return True
    is_narrative = account.has_reasons and account.passage_at(start).stage in NARRATIVES
    return is_narrative and not AFTERMATH.search(text, *account.attribution.block_at(start))
