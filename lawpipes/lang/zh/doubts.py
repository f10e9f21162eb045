"""Signs that an order says more than was read."""

import re
from collections.abc import Collection, Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.leads import LONGEST_NAME
from lawpipes.lang.zh.operative import ASIDE, Operative
from lawpipes.lang.zh.penalties import find_penalties
from lawpipes.lang.zh.phrases import COMMITTED, SMALL_NUMBER
from lawpipes.records import Kind

READ = "\x03"
# "sentenced to", "shall serve", "and a fine", "suspended for", with no penalty read in the same clause
UNREAD_PENALTY = re.compile(
    rf"(?:(?<=罪，)判处|决定执行)(?![的之]|刑罚)[^，。；{READ}]{{0,20}}(?:[，。；]|$)(?!{READ})"
    rf"|[并单]处罚金(?![的于限在自应已])|缓[刑行]{SMALL_NUMBER}"
)
# "the probation period runs from ...": 缓刑考验期限从……起计算
PROBATION_RUNS = re.compile("缓刑的?考验期")
# "guilty of ...": 犯……罪
VERDICT = re.compile(rf"{COMMITTED}[^，。；]{{2,60}}罪[，。；]?(?:各|均|分别)?(?:判|单处|处|免)")
# "not guilty", "not criminally responsible", "proceedings ended": 无罪, 不负刑事责任, 终止审理
ACQUITS = re.compile("无罪|不负刑事责任|终止|撤回")
# "adjudges as follows: 1. Defendant": 判决如下：一、被告人
QUOTED_ORDER = re.compile("判决如下：.{0,3}被告")
# "three and two years respectively": 分别判处有期徒刑三年、二年
RESPECTIVELY = re.compile(
    f"分别(?:判|并|单)?处[^，。；]{{2,20}}[、和及](?:{SMALL_NUMBER}|有期|拘役|罚金|人民币)"
)
# A case report goes on after the order: "the higher court upheld", "resentenced": 二审维持, 改判
LATER_PROCEEDINGS = re.compile("^[^。]{0,6}(?:宣判后|不服一审).*(?:维持|改判|核准|发回)")


def order_doubts(
    order: str, operative: Operative, clauses: Sequence[Clause], parties: Collection[str], tail: str
) -> list[str]:
    doubts = []
    left = list(operative.text)
    for penalty in find_penalties(operative.text):
        left[penalty.start : penalty.end] = READ * (penalty.end - penalty.start)
    if UNREAD_PENALTY.search("".join(left).replace(ASIDE, "")):
        doubts.append("the order names a penalty that was not read")
    if RESPECTIVELY.search(operative.text):
        doubts.append("one clause gives several defendants different penalties")
    suspends = any(clause.kind == Kind.SUSPENSION for clause in clauses)
    if (
        not suspends
        and not operative.on_review
        and not operative.revocations
        and PROBATION_RUNS.search(order)
    ):
        doubts.append("the order speaks of a probation period, and no suspension was read")
    sentenced = {name for clause in clauses for name in clause.who}
    people = [name for name in parties if len(name) <= LONGEST_NAME]
    if not operative.on_review and len(sentenced) < len(people) and not ACQUITS.search(order):
        doubts.append("the judgment lists more defendants than were read in the order")
    if LATER_PROCEEDINGS.search(tail):
        doubts.append("the text goes on to a higher court's decision")
    return doubts


def seems_to_sentence(operative: Operative) -> bool:
    return bool(VERDICT.search(operative.text))


def lacks_its_order(text: str, header: str, procedure: str) -> bool:
    """Whether a text with no order is a criminal judgment (刑事判决书) cut short, or quotes one."""
    return ("刑" in header and "判决书" in header and bool(procedure)) or bool(QUOTED_ORDER.search(text))
