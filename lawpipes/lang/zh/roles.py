"""Who acts in each clause of facts with several defendants.

In "knowing that Cen was wanted, hid him" (明知岑某在逃，仍将其藏匿), the one named is not the one who acts.
"""

import re
from collections.abc import Mapping, Sequence

from lawpipes.lang.criminal_law import Naming, Role
from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.accused import SURNAME

TITLE = "被告人"
SENTENCE_ENDS = "。；！？"
CLAUSE_ENDS = SENTENCE_ENDS + "，："
CLAUSE_END = re.compile(f"[{CLAUSE_ENDS}]")
_REMARK = "(?:（[^）]{0,20}）)?"
# Between two defendants in one list: "(alias Tiger), Li and the defendant", （绰号老虎）、李某和被告人
AND = re.compile(
    f"{_REMARK}(?:、[^，。；、（]{{2,4}}{_REMARK}(?=[、和与及]))*(?:等人)?(?:、|和|与|以?及|伙?同)?(?:被告人?)?"
)
LONGEST_AND = 60
# Just before a name: "told" (指使), "hired" (雇佣), "gathered" (纠集), "together with" (伙同)
BRINGS_IN = re.compile(
    "(?:指使|雇[佣请用]?|招[募聘]|聘[请用]|安排|纠集|邀[约集]?|召集|[让叫与和同]|委托|要求|授意|组织)了?$"
)
# Shortly before a name: "knowing" (明知), "helped" (帮), "for" (为), "from" (从), "arrested" (抓获).
# Not where "it fell to" (由) follows.
TAKES_OBJECT = re.compile(
    "(?:[明得告]知|知道|发现|协助|[帮为向给将把对从受替按找送带到至]|通过|经(?![审查营])|联系|[抓查]获|告诉|介绍|根据"
    "|听从|跟随|在$)(?!.*由$)"
)
VERB_REACH = 8
# A clause that opens with "the victim" (被害人), "the police" (民警), a masked name or a nickname in quotes
SOMEONE_ELSE = re.compile(
    f"[{CLAUSE_ENDS}]((?:随?后|其中|期间|并?由)?(?:被害人|民警|公安|{SURNAME}某|“|同案))"
)


def namings(facts: str, mentions: Mapping[str, Sequence[Extent]]) -> list[Naming]:
    """In text order. One with no names is where someone else acts. A sole defendant always acts."""
    if len(mentions) < 2:
        return [
            Naming(_title_start(facts, 0, start), end, (name,))
            for name, extents in mentions.items()
            for start, end in extents
        ]
    found: list[Naming] = []
    last = 0
    for start, end, names in _lists(facts, mentions):
        found.append(Naming(start, end, names, _role(facts[last:start], is_first=not found)))
        last = end
    named = {place for naming in found for place in range(naming.start, naming.end)}
    others = (match.span(1) for match in SOMEONE_ELSE.finditer(facts))
    return sorted(found + [Naming(start, start, ()) for start, end in others if end - 1 not in named])


def _title_start(facts: str, earliest: int, name_start: int) -> int:
    return name_start - len(TITLE) if facts.endswith(TITLE, earliest, name_start) else name_start


def _role(before: str, is_first: bool) -> Role:
    """`before` is the text since the last naming. Within a clause, the first named acts on the later ones."""
    *clauses, lead = CLAUSE_END.split(before)
    if BRINGS_IN.search(lead := lead[-VERB_REACH:]):
        return Role.JOINS
    return Role.OBJECT if not (is_first or clauses) or TAKES_OBJECT.search(lead) else Role.ACTS


def _lists(facts: str, mentions: Mapping[str, Sequence[Extent]]) -> list[tuple[int, int, tuple[str, ...]]]:
    """Those who are listed together did the same, whoever comes first."""
    lists: list[tuple[int, int, tuple[str, ...]]] = []
    last = 0
    for start, end, name in sorted((*extent, name) for name, found in mentions.items() for extent in found):
        if lists and start - last < LONGEST_AND and AND.fullmatch(facts, last, start):
            first, _, names = lists[-1]
            lists[-1] = first, end, names if name in names else (*names, name)
        else:
            lists.append((_title_start(facts, last, start), end, (name,)))
        last = end
    return lists
