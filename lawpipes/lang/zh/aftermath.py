"""The words on arrest, surrender and confession, without any deed that shares their clause."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.accused import MASKED_NAME
from lawpipes.lang.zh.amounts import TEXTS_AT_ONCE
from lawpipes.lang.zh.grounds.money import UP_TO_CLAUSE
from lawpipes.lang.zh.spoken import is_lay
from lawpipes.text.clean import CleanText

# Surrender in lay words: "rang the police himself", 自己打110; "told the inspectors unasked", 主动向纪委交代;
# "went to the station and told all", 去了派出所交代; "waited there for the police", 在原地等警察
GAVE_HIMSELF_UP = (
    "自己打了?110|主动[向到找](?:纪[委检]|监委|监察|组织)[^，。]{0,4}(?:交[代待]|坦白|说明)"
    "|去了?(?:派出所|公安局)(?:，[他她]?[都就全]{1,2})?(?:交[代待]|坦白|承认)|原地等[候待着]?(?:警|民警)"
)
# "gave himself up": 投案, 自首; "confessed": 如实供述; "was arrested", if not in the act: 被抓获.
# Not "came to the scene" (到案发现场), nor "to resist arrest" (抗拒抓获).
_TO_POLICE = "[到去][^，。]{0,8}(?:派出所|公安)"
CAME_TO_JUSTICE = re.compile(
    "投案|自首|到案(?![发件外涉])|归案|如实(?:供述|交[代待])|供认不讳|认罪|坦白"
    "|抓获(?<!当场抓获|[抗拒][拒绝]抓获|[逃躲]避抓获)(?=[，。；]|$)"
    f"|主动{_TO_POLICE}|自己{_TO_POLICE}|{GAVE_HIMSELF_UP}"
)
# A clause that only says when: "after the crime" (案发后), "on 20 May that year" (同年5月20日)
WHEN = re.compile(r"(?:案发后|事发后|作案后|事后|随后|后来|[同当次]?[\d年月日天]{1,11}(?:\d{1,2}时许?)?)，$")
CLAUSE_END = re.compile("[，。；]|$")
# A longer clause tells of more than how the defendant came to justice.
LONGEST_ASIDE = 45
# To go to the police with a lie is itself the deed: "took the blame" (顶罪), "said falsely" (谎称)
FALSELY = re.compile("顶[罪包替]|[谎假]称|冒[名充]|[假伪]证|虚假")
_FREELY = "(?:主动|自[动己愿行]|当庭|能够?)?"
# What leads from a deed to the cue: "then went himself to the station" (后主动到派出所),
# "while at it, was by the police" (时被民警)
LEAD_IN = re.compile(
    "(?:[之以]?后|(?P<in_the_act>(?:时|过程中)(?=被))|途中|直到)?(?:现在|目前)?(?:[他她我]们?)?(?:已经?|[又就也都便即并])?"
    f"{_FREELY}(?:被(?![告害])[^被后时]{{0,16}}|前?[到去向往至][^后]{{0,14}}(?:[所局委队]|机关|警.){_FREELY})?$"
)
# Who it was, when, and what brought him in: "the defendant, summoned by telephone", 被告人经电话传唤
NO_DEED = re.compile(
    rf"(?:被告人|嫌疑人)(?:{MASKED_NAME.pattern}|...?$)?|{MASKED_NAME.pattern}|[\d年月日天时许]|[同当次][年日天]|[案事]发|[作到归投]案"
    "|[经在接][^后]{0,12}(?:传唤|通知|电话|劝[说导解]?|陪同)(?:传唤|通知|[下后])*|报警|自首|[他她我其]们?|[二两三]人"
    r"|[随事之]?后来?|庭审中?|[于在并且均亦系能有的是但已]|\W"
)
SHORTEST_DEED = 2  # characters: 醉驾
# "the court finds", "the prosecution alleges"
OPENING = re.compile("[^，。]{0,12}(?:查明|指控)[，：]")


@lru_cache(maxsize=TEXTS_AT_ONCE)
def without_aftermath(facts: str) -> str:
    return CleanText(facts, aftermath(facts)).text


def aftermath(facts: str) -> Iterator[Extent]:
    """The clauses on arrest, surrender and confession, with those that date them."""
    # After their first sentence, a court's findings give an arrest its own clause, unless it is in the act.
    end, loosely_told = 0, len(facts if is_lay(facts) else facts.partition("。")[0])
    for cue in CAME_TO_JUSTICE.finditer(facts):
        if cue.start() < end:
            continue
        reach = max(0, cue.start() - LONGEST_ASIDE)
        pause = UP_TO_CLAUSE.match(facts, reach, cue.start())
        start = pause.end() if pause else reach
        closing = CLAUSE_END.search(facts, cue.end(), cue.end() + LONGEST_ASIDE)
        last, end = closing.span() if closing else (cue.end(), cue.end())
        if end - start > LONGEST_ASIDE or FALSELY.search(facts, start, end):
            continue
        lead = LEAD_IN.search(facts, start, cue.start())
        if lead and (start < loosely_told or lead["in_the_act"]) and _is_told(facts[start : lead.start()]):
            yield lead.start(), last
            continue
        while when := WHEN.search(facts, max(0, start - 20), start):
            start = when.start()
        # An account that opens with the confession tells the deed after it: 如实供述了盗窃的事实
        is_opening = not start or OPENING.fullmatch(facts, 0, start)
        yield start, cue.end() if is_opening and _is_told(facts[cue.end() : last]) else end


def _is_told(words: str) -> bool:
    return len(NO_DEED.sub("", words)) >= SHORTEST_DEED
