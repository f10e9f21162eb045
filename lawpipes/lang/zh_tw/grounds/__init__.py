"""The grounds of a Taiwanese sentence."""

from collections.abc import Iterator, Mapping
from itertools import chain

from lawpipes.lang.zh.common import HanJudgment
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.grounds.account import NAMING, WORDING, parts_of
from lawpipes.lang.zh_tw.grounds.amount import find_amounts
from lawpipes.lang.zh_tw.grounds.factors import OF_LAW, find_factors
from lawpipes.lang.zh_tw.grounds.quantities import ALCOHOL, find_drugs
from lawpipes.lang.zh_tw.grounds.request import find_agreed, find_requests
from lawpipes.rules.attribution import Attribution, Statement, Voice, Who
from lawpipes.rules.figures import find_concentrations
from lawpipes.rules.findings import FACTORS, Findings, Rule, convicts_of
from lawpipes.rules.names import Names

# A summary judgment adopts the facts of the indictment, but not its law.
ADOPTED = Rule((Voice.COURT, Voice.PROSECUTION), affirmation_wins=True, conflict_is_doubt=False)
RULES = {factor: Rule() if factor in OF_LAW else ADOPTED for factor in FACTORS} | {
    "requested": Rule((Voice.PROSECUTION,)),
    "prior_record": ADOPTED._replace(conflict_is_doubt=True),
    "blood_alcohol": Rule(last_wins=False, conflict_is_doubt=False),
}
# "male, 33 (born on 1 May of the Republic's year 75)": 男33歲（民國75年5月1日生）.
# Most are masked with zeros.
PARTICULARS = folded_pattern(r"([男女])(?=[\d（，民])(?:[^。年]{0,10}民國(\d{2,3})年[^。]{2,8}生)?")
ALIAS = folded_pattern("(?:（[^）]*）)?[，（]?$")
NAME_REACH = 70
SEXES = {"男": "male", "女": "female"}
FIRST_YEAR_OF_REPUBLIC = 1912


def read_grounds(judgment: HanJudgment) -> Findings:
    text, convicts = judgment.text, convicts_of(judgment)
    people: dict[str, Who] = {judgment.spelling(name) or name: (name,) for name in convicts.names if name}
    names, parts = Names(text, people, NAMING), list(parts_of(judgment))
    voices = [
        (part.start, Voice.PROSECUTION if part.label == "indictment" else Voice.COURT) for part in parts
    ]
    attribution = Attribution(text, WORDING, names.subjects, voices, names.are_several)
    statements = chain(
        *(find_factors(attribution, part, bool(convicts.families)) for part in parts),
        *(find_requests(attribution, start, end, label == "indictment") for start, end, label in parts),
        find_agreed(attribution, judgment.order),
        _particulars(text, people),
        find_amounts(attribution, parts, names, convicts),
        find_drugs(attribution, parts, names, convicts),
        find_concentrations(attribution, ALCOHOL, len(text)) if "酒精" in text else (),
    )
    return Findings(judgment.clean, statements, RULES)


def _particulars(text: str, people: Mapping[str, Who]) -> Iterator[Statement]:
    for match in PARTICULARS.finditer(text):
        before = ALIAS.sub("", text[max(0, match.start() - NAME_REACH) : match.start()])
        if who := next((who for name, who in people.items() if before.endswith(name)), None):
            yield Statement("sex", *match.span(1), SEXES[match[1]], who=who)
            if year := int(match[2] or 0):
                yield Statement("birth_year", *match.span(2), FIRST_YEAR_OF_REPUBLIC + year - 1, who=who)
