"""The grounds of a Japanese sentence. Judgments give neither sex nor year of birth."""

from collections.abc import Iterator
from itertools import chain

from lawpipes.lang.ja.grounds.account import People, attribute
from lawpipes.lang.ja.grounds.amount import find_amounts
from lawpipes.lang.ja.grounds.factors import find_factors
from lawpipes.lang.ja.grounds.parts import parts_of
from lawpipes.lang.ja.grounds.quantities import ALCOHOL, find_drugs
from lawpipes.lang.ja.grounds.record import find_record
from lawpipes.lang.ja.grounds.request import find_requests
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.rules.attribution import Statement, Voice
from lawpipes.rules.figures import find_concentrations
from lawpipes.rules.findings import FACTORS, Findings, Rule, convicts_of

# A court names what is lacking and then what there is: 全額ではないが、一部を弁償した
GRANTED = Rule(affirmation_wins=True, conflict_is_doubt=False)
RULES = dict.fromkeys(FACTORS, GRANTED) | {
    "requested": Rule((Voice.PROSECUTION,)),
    "surrender": Rule(),
    "prior_record": Rule(affirmation_wins=True),
}


def read_grounds(judgment: JapaneseJudgment) -> Findings:
    text, convicts = judgment.text, convicts_of(judgment)
    parts = parts_of(judgment)
    people = People(text, convicts.names)
    attribution = attribute(text, people, [part.start for part in parts])
    statements: Iterator[Statement | None] = chain(
        *(find_factors(attribution, part) for part in parts),
        *(find_record(attribution, part) for part in parts),
        find_requests(text, people, judgment.order),
        find_amounts(attribution, parts, people, convicts),
        find_drugs(attribution, parts, people, convicts),
        find_concentrations(attribution, ALCOHOL, len(text)) if "アルコール" in text else (),
    )
    return Findings(judgment.clean, statements, RULES)
