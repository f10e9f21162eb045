"""What to cut from the facts so that only the conduct is left.

An earlier conviction is not the charge, nor is a question to a lawyer. Amounts, counts and a surrender are
weighed as grounds, so that their wording can't sway a prediction.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.amounts import NUMBER, TEXTS_AT_ONCE, amounts, number_ending
from lawpipes.lang.zh.currencies import foreign_sums
from lawpipes.lang.zh.grounds.money import UP_TO_CLAUSE
from lawpipes.lang.zh.spoken import is_lay
from lawpipes.text.clean import CleanText

# "sentenced to": 判处; "did time": 坐过牢
SENTENCED = re.compile("判[处刑了过决]|过(?<=[坐蹲]过)[^，。]{0,4}[牢监]|前科|被关过")
# "was once sentenced for theft": 曾因犯盗窃罪，于2015年被判处; "has a record of theft": 有盗窃前科
EARLIER_CONVICTION = re.compile(
    "(?=[曾以之因犯有])(?:(?:曾经?|以前|之前)?(?:因为?(?![本此])|犯(?=[^，。；]{1,20}罪))"
    "[^。；，]{1,30}(?:，[^。；，]{0,30})?"
    "(?:被[^。；，]{0,30}判[处刑了决][^。；，]{0,30}|被?判过[^。；，]{0,4}[刑年]|被关过|[坐蹲]过[^。；，]{0,4}(?:牢|监狱))|有[^。；，证]{1,8}前科)"
    # In speech, without the passive, "last year he got probation for theft": 去年因盗窃判了缓刑
    "|因(?<=[年前经曾]因)[^。；，]{1,12}判了[^。；，]{1,8}(?=[，。；][^。；]{0,12}又)"
)
# Surrender in lay words: "rang the police himself", 自己打110; "told the inspectors unasked", 主动向纪委交代;
# "went to the station and told all", 去了派出所交代; "waited there for the police", 在原地等警察
GAVE_HIMSELF_UP = (
    "自己打了?110|主动[向到找](?:纪[委检]|监委|监察|组织)[^，。]{0,4}(?:交[代待]|坦白|说明)"
    "|去了?(?:派出所|公安局)(?:，[他她]?[都就全]{1,2})?(?:交[代待]|坦白|承认)|原地等[候待着]?(?:警|民警)"
)
# "gave himself up": 投案, 自首; "confessed": 如实供述; "was arrested", if not in the act: 被抓获
_TO_POLICE = "[到去][^，。]{0,8}(?:派出所|公安)"
CAME_TO_JUSTICE = re.compile(
    "投案|自首|到案|归案|如实(?:供述|交[代待])|供认不讳|认罪|坦白|抓获(?<!当场抓获)(?=[，。；]|$)"
    f"|主动{_TO_POLICE}|自己{_TO_POLICE}|{GAVE_HIMSELF_UP}"
)
# A clause that only says when: "after the crime" (案发后), "on 20 May that year" (同年5月20日)
WHEN = re.compile(r"(?:案发后|事发后|作案后|事后|随后|后来|[同当次]?[\d年月日天]{1,11}(?:\d{1,2}时许?)?)，$")
CLAUSE = re.compile("[^，。；！？]+")
CLAUSE_END = re.compile("[，。；]|$")
# A longer clause tells of more than how the defendant came to justice.
LONGEST_ASIDE = 45
# Whoever consults a lawyer tells the deed, and then the state of the case and the question: "may I ask"
# (请问), "in such a case" (这种情况), "in custody" (看守所), "forgave" (谅解), "how long" (判多久)
CONSULTING = re.compile(
    "律师|请问|想问|想知道|这种情况|怎么办|[会要能]被?判|判[多几]|缓刑|坐牢|看守所|[逮批]捕|刑拘|取保|谅解|前科|我们(?:已经|家|想|愿意)"
)
DEED_TOLD_BY = 60  # characters
# What thresholds count by: cards (张), copies (册), machines (台), plants (株), tonnes (吨), guns (支),
# records (条), videos (部), cubic metres (立方), and the dead or seriously injured (人死亡, 人重伤)
COUNTED_BY = re.compile("张(?![某×])|册|台|株|棵|吨|支(?![付行队])|条|部(?!分)|立方|人(?=死亡|重伤)")
# "recruits" (下线), "staff" (人员), and those who were "organised" (组织) or "carried" (运送)
PEOPLE_COUNTED = re.compile(f"(?:下线|人员|组织|运送)({NUMBER})[人名]")


def asides(facts: str, with_grounds: bool) -> list[Extent]:
    found = [*_earlier_convictions(facts)]
    if with_grounds:
        found += map(itemgetter(0), amounts(facts))
        found += map(itemgetter(0), foreign_sums(facts))
        found += _counts(facts)
        found += _aftermath(facts)
        found += _consulting(facts)
    return sorted(found)


def _counts(facts: str) -> Iterator[Extent]:
    for unit in COUNTED_BY.finditer(facts):
        if number := number_ending(facts, unit.start()):
            yield number.span(1)
    yield from (match.span(1) for match in PEOPLE_COUNTED.finditer(facts))


def _consulting(facts: str) -> list[Extent]:
    clauses = CLAUSE.finditer(facts) if "被告" not in facts and is_lay(facts) else ()
    return [each.span() for each in clauses if each.start() >= DEED_TOLD_BY and CONSULTING.search(each[0])]


@lru_cache(maxsize=TEXTS_AT_ONCE)
def _earlier_convictions(facts: str) -> tuple[Extent, ...]:
    return (
        tuple(match.span() for match in EARLIER_CONVICTION.finditer(facts)) if SENTENCED.search(facts) else ()
    )


@lru_cache(maxsize=TEXTS_AT_ONCE)
def without_aftermath(facts: str) -> str:
    return CleanText(facts, _aftermath(facts)).text


def _aftermath(facts: str) -> Iterator[Extent]:
    """The clauses on arrest, surrender and confession, with those that date them."""
    end = 0
    for cue in CAME_TO_JUSTICE.finditer(facts):
        if cue.start() < end:
            continue
        reach = max(0, cue.start() - LONGEST_ASIDE)
        pause = UP_TO_CLAUSE.match(facts, reach, cue.start())
        start = pause.end() if pause else reach
        closing = CLAUSE_END.search(facts, cue.end(), cue.end() + LONGEST_ASIDE)
        end = closing.end() if closing else cue.end()
        if end - start <= LONGEST_ASIDE:
            while lead := WHEN.search(facts, max(0, start - 20), start):
                start = lead.start()
            yield start, end
