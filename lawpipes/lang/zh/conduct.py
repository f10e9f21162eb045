"""What to cut from the facts so that only the conduct is left.

An earlier conviction is not the charge, nor is a question to a lawyer. Amounts, counts and a surrender are
weighed as grounds, so that their wording can't sway a prediction.
"""

import re
from collections.abc import Iterator
from operator import itemgetter

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.aftermath import aftermath
from lawpipes.lang.zh.amounts import NUMBER, amounts, number_ending
from lawpipes.lang.zh.currencies import foreign_sums
from lawpipes.lang.zh.earlier_convictions import earlier_convictions
from lawpipes.lang.zh.spoken import is_lay

CLAUSE = re.compile("[^，。；！？]+")
# Whoever consults a lawyer tells the deed, and then the state of the case and the question: "may I ask"
# (请问), "in such a case" (这种情况), "in custody" (看守所), "forgave" (谅解), "how long" (判多久)
CONSULTING = re.compile(
    "律师|请问|想问|想知道|这种情况|怎么办|[会要能]被?判|判[多几]|缓刑|坐牢|看守所|[逮批]捕|刑拘|取保|谅解|前科|我们(?:已经|家|想|愿意)"
)
DEED_TOLD_BY, LONGEST_QUESTION = 60, 16  # characters
# What thresholds count by: cards (张), copies (册), machines (台), plants (株), tonnes (吨), guns (支),
# records (条), videos (部), cubic metres (立方), and the dead or seriously injured (人死亡, 人重伤)
COUNTED_BY = re.compile("张(?![某×])|册|台|株|棵|吨|支(?![付行队])|条|部(?!分)|立方|人(?=死亡|重伤)")
# "recruits" (下线), "staff" (人员), and those who were "organised" (组织) or "carried" (运送)
PEOPLE_COUNTED = re.compile(f"(?:下线|人员|组织|运送)({NUMBER})[人名]")


def asides(facts: str, with_grounds: bool) -> list[Extent]:
    found = [*earlier_convictions(facts)]
    if with_grounds:
        found += map(itemgetter(0), amounts(facts))
        found += map(itemgetter(0), foreign_sums(facts))
        found += _counts(facts)
        found += aftermath(facts)
        found += _consulting(facts)
    return sorted(found)


def _counts(facts: str) -> Iterator[Extent]:
    for unit in COUNTED_BY.finditer(facts):
        if number := number_ending(facts, unit.start()):
            yield number.span(1)
    yield from (match.span(1) for match in PEOPLE_COUNTED.finditer(facts))


def _consulting(facts: str) -> Iterator[Extent]:
    for clause in CLAUSE.finditer(facts) if "被告" not in facts and is_lay(facts) else ():
        if clause.start() >= DEED_TOLD_BY and (cues := list(CONSULTING.finditer(facts, *clause.span()))):
            may_tell_deed = len(clause[0]) > LONGEST_QUESTION or "因" in clause[0]  # "for", as in "held for"
            yield from (each.span() for each in (cues if may_tell_deed else [clause]))
