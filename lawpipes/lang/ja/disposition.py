"""Why a judgment sentences no one, and whether its order is all there."""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind, Reason
from lawpipes.rules.steps import first_label

CUT_IN_ORDER = "the text stops within the order"
START_LOST = "the text starts within the order"

# "the accused", "defence counsel", the Code of Criminal Procedure, a criminal appeal's "grounds" (趣意),
# "prosecution", a juvenile's "protective measure"
CRIMINAL = re.compile("被告人|弁護人|刑訴|刑事訴訟法|[告訴]趣意|被告事件|公訴|保護処分")
# "plaintiff", "respondent", "costs of the appeal", the Code of Civil Procedure, counsel as "agent"
CIVIL = re.compile(
    "原告|被上告人|被控訴人|[告訴]費用(?<!訴訟費用)|民訴|民事訴訟法|[告訴訟]代理人|請求事件|支払え"
    "|訴え?を却下|総費用"
)
# The first that a criminal order holds is its reason.
DISPOSITIONS = (
    # "not guilty": 被告人は無罪
    (Reason.ACQUITTAL, re.compile("無罪(?!部分|の部分|とした|を言|の言)")),
    # "dismisses the prosecution": 被告人を免訴する, 本件公訴を棄却する
    (Reason.DISCONTINUED, re.compile("免訴(?:する|す。|と)|公訴(?:は、?これ)?を、?(?:いずれも)?棄却|管轄違")),
    # "remands", "transfers", but not a juvenile to the family court: 本件を東京地方裁判所に差し戻す
    (Reason.REMANDED, re.compile("差し?戻|破[棄毀].{0,200}移送す|(?<!家庭裁判所に)移送す")),
    # "dismisses the appeal": 本件各上告を棄却する
    (Reason.UPHELD, re.compile("(?<!非常)(?:上告|控訴)[^。]{0,30}棄却|取り?下げ?により終了")),
)
# "quashes"; a court that does so goes on to sentence, acquit or remand, unless it quashes only a part.
QUASHES_ALL = re.compile("(?:判決|判決中、?被告人[^。の]{0,12}に関する部分)を、?(?:いずれも)?破[棄毀]")
# The High Court is quashed, and the trial court restored: 原判決を破棄する。本件控訴を棄却する。
RESTORES = re.compile("破[棄毀].*控訴を棄却")
# A court may quash a breach of procedure, or decide on an "extraordinary appeal", and leave the sentence.
EXTRAORDINARY = re.compile("非常上告")
# What only goes with a sentence, where its own words were misread: "sentences to", "workhouse", "suspends",
# "credits to that term"
GOES_WITH_SENTENCE = re.compile(
    "[に。]処す(?:る?。|$)|(?:懲役|禁錮|拘禁刑|罰金)[^。]{1,9}[年月円]に(?![^。]*[。、])|労役場に留置する|執行を猶予する|をその刑に算入"
)
# What a court that frees the defendant of every charge never orders: "credits to the term", "forfeits", costs
BURDENS_CONVICT = re.compile("本刑に算入|没収する|被告人の負担")
# Detention is "credited" only to a sentence, or where an appeal is dismissed: 本刑に算入する
CREDITS = re.compile("^(?!.*破[棄毀]).*?本刑に算入する")
CIVIL_FINE = "過料"
# What an order may end or begin with, in a text that has lost its heading
ORDER_END = ("。", "。)", "。」", "する", "処す", "處ス", "処ス", "予ス", "無罪")
ORDER_OPENING = re.compile(
    r"[^。]{0,200}?(?:判決|決定|宣告|事件|^)[\d一、．.(]{0,3}(?:被告|原[判決審]|第[一１1]審|本件)"
)
# An order's last words, and the heading "reasons": 負担とする。理由
INTO_REASONS = re.compile(
    "。理由(?:(?<=[留猶算追没][置予入徴収]する。理由)|(?<=に処する。理由)|(?<=負担とする。理由))"
)
# Only the reasons speak of "the grounds of appeal" and "the argument": 上告趣意, 所論
ARGUES = re.compile("[告訴]趣意|所論|論旨")
# Or of "the judgment below": 原判決
ANSWERS_APPEAL = re.compile(f"{ARGUES.pattern}|原判決")
# "the argument is": 所論は; "the argument fails": 論旨は理由がない
ANSWERS_GROUNDS = re.compile("所論|論旨は.{0,12}(?:理由|採用)")
SHORTEST_PAGE = 500
# "the suspension: article 25", "under article 25, suspends": 執行猶予につき刑法25条, 同法二五条により…猶予し
_ARTICLE_25 = "(?:二十?五|25|２５)条(?!の)"
APPLIES_SUSPENSION = re.compile(
    f"猶予(?:の言渡し?)?(?:につき|について|に付き?)?[、は]?(?:刑|同)法?第?{_ARTICLE_25}"
    f"|{_ARTICLE_25}[^。]{{0,60}}執行を猶予(?:し、|すること|すべきものと|する。)"
)
# "rules as in the order": 主文のとおり判決する
REFERS_TO_ORDER = re.compile("主文(?:の(?:とおり|通り|如く|ごとく|刑)|掲記|記載)")


def doubts_from_reasons(order: str, clauses: Sequence[Clause], reasons: str) -> list[str]:
    """The reasons end with the law behind each item of the order."""
    if ARGUES.search(order):
        return ["the end of the order was not found"]
    is_suspended = of_kind(clauses, Kind.SUSPENSION, Kind.SUSPENDED) or "猶予" in order
    if not is_suspended and "猶予" in reasons and APPLIES_SUSPENSION.search(reasons):
        return ["the reasons suspend the sentence, and no suspension was read"]
    return []


def _is_civil(text: str) -> bool:
    """Civil cases may speak of a prosecution, so the words are counted."""
    return len(CIVIL.findall(text)) > len(CRIMINAL.findall(text))


def reason_in_order(order: str, text: str) -> Reason | None:
    """For a whole order in which no penalty was found. None if it must have had one."""
    if CIVIL.search(order) or (not CRIMINAL.search(order) and _is_civil(text)):
        return Reason.CIVIL
    if GOES_WITH_SENTENCE.search(order) and CIVIL_FINE not in order:
        return None
    if reason := first_label(DISPOSITIONS, order):
        # One defendant's appeal may fail where another's succeeds.
        is_open = reason == Reason.UPHELD or (reason != Reason.REMANDED and BURDENS_CONVICT.search(order))
        return None if is_open and QUASHES_ALL.search(order) and not RESTORES.search(order) else reason
    if (QUASHES_ALL.search(order) or CREDITS.search(order)) and not EXTRAORDINARY.search(text):
        return None
    return Reason.PROCEDURAL if order.strip("。") else None


def reason_without_order(text: str, is_judgment: bool) -> Reason | None:
    """For a text with no heading "order". `is_judgment` if it has a caption, reasons or signatures."""
    opening = text[: text.find("。") + 1]
    is_order = opening.endswith(("する。", "す。", "無罪。")) and ORDER_OPENING.match(opening)
    reason = first_label(DISPOSITIONS, opening) if is_order else None
    if not (reason or is_judgment or REFERS_TO_ORDER.search(text) or _is_torn_out(text)):
        return Reason.NO_JUDGMENT
    return Reason.CIVIL if _is_civil(text) else reason


def _is_torn_out(text: str) -> bool:
    """A page of an appeal court's reasons, which answers the grounds or breaks off in mid-sentence."""
    answers = ANSWERS_APPEAL if text[-1:].isalnum() else ANSWERS_GROUNDS
    return len(text) > SHORTEST_PAGE and bool(answers.search(text))
