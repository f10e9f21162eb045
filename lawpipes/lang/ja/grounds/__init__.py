"""The grounds of a Japanese sentence. Judgments give neither sex nor year of birth."""

from collections.abc import Iterator
from itertools import chain, pairwise

from lawpipes.lang.ja.grounds.account import People, attribute
from lawpipes.lang.ja.grounds.factors import find_factors
from lawpipes.lang.ja.grounds.quantities import ALCOHOL, COUNT, DRUGS, MONEY, WEIGHT
from lawpipes.lang.ja.grounds.request import find_requests
from lawpipes.lang.judgment import Judgment
from lawpipes.rules.attribution import Statement, Voice
from lawpipes.rules.figures import find_concentrations, find_counted
from lawpipes.rules.findings import FACTORS, Findings, Rule, convicts_of

# A court names what is lacking and then what there is: 全額ではないが、一部を弁償した
GRANTED = Rule(affirmation_wins=True, conflict_is_doubt=False)
RULES = dict.fromkeys(FACTORS, GRANTED) | {
    "requested": Rule((Voice.PROSECUTION,)),
    "surrender": Rule(),
    "prior_record": Rule(affirmation_wins=True),
}
# The parts in which the court gives its own account
READ = ("reasons", "facts", "record", "applicable_law", "sentencing_reasons")
UNREAD = ("header", "order", "tail", "evidence", "findings", "appendix", "issues", "headnote", "references")


def read_grounds(judgment: Judgment) -> Findings:
    text, convicts = judgment.text, convicts_of(judgment)
    parts = list(_parts(judgment))
    people = People(text, convicts.names)
    attribution = attribute(text, people, [start for start, _, _ in parts])
    facts = [(start, end) for start, end, label in parts if label == "facts" or not convicts.families]
    statements: Iterator[Statement | None] = chain(
        *(find_factors(attribution, start, end, label) for start, end, label in parts),
        find_requests(text, people, judgment.order),
        find_counted(attribution, facts, COUNT, people.participants, convicts, MONEY, WEIGHT, DRUGS),
        find_concentrations(attribution, ALCOHOL, len(text)) if "アルコール" in text else (),
    )
    return Findings(judgment.clean, statements, RULES)


def _parts(judgment: Judgment) -> Iterator[tuple[int, int, str]]:
    """The majority's reasons, cut at a trial court's headings; or the whole of a text that has none."""
    labelled = [s for s in judgment.sections if s.label in READ or s.label in UNREAD or "opinion" in s.label]
    if not any(section.label in READ for section in labelled):
        yield 0, len(judgment.text), "reasons"
        return
    starts = [*((section.start, section.label) for section in labelled), (len(judgment.text), "")]
    for (start, label), (end, _) in pairwise(starts):
        if label in READ and start < end:
            yield start, end, label
