"""The grounds of a mainland sentence, from a whole judgment or from bare facts."""

import re
from collections.abc import Iterable, Mapping

from lawpipes.lang.tally import of_kind
from lawpipes.lang.zh.common import HanJudgment
from lawpipes.lang.zh.grounds.account import UNDISPUTED, Account
from lawpipes.lang.zh.grounds.factors import OF_LAW, find_factors
from lawpipes.lang.zh.grounds.money import find_amounts
from lawpipes.lang.zh.grounds.person import find_particulars, find_record
from lawpipes.lang.zh.grounds.request import doubt_low_requests, find_requests
from lawpipes.lang.zh.grounds.substances import find_alcohol, find_drugs
from lawpipes.records import Family, Kind
from lawpipes.rules.attribution import Statement, Voice
from lawpipes.rules.findings import FACTORS, OF_AMOUNTS, OF_DRUGS, Findings, Rule
from lawpipes.text.clean import CleanText

RULES = {factor: Rule(UNDISPUTED, conflict_is_doubt=factor in OF_LAW) for factor in FACTORS} | {
    "requested": Rule((Voice.PROSECUTION,)),
    "prior_record": Rule((*UNDISPUTED, Voice.WITNESS)),
    "sex": Rule(last_wins=False),
    "birth_year": Rule(last_wins=False),
    "blood_alcohol": Rule(last_wins=False),
}
# The order tells namesakes apart by a number: 张某（2）
NUMBERED = re.compile(r"（\d+）$")
OF_ALCOHOL = (Family.TRAFFIC,)
NAMESAKES = "two defendants bear this name"


def read_grounds(judgment: HanJudgment) -> Findings:
    statements, rules = _read(account_of(judgment))
    terms = {
        name: max((term.quantity or 0 for term in of_kind(clauses, Kind.PRISON)), default=0)
        for name, clauses in judgment.order.by_defendant().items()
    }
    doubt_low_requests(statements, terms)
    return Findings(judgment.clean, statements, rules)


def account_of(judgment: HanJudgment) -> Account:
    convicted = dict.fromkeys(name for clause in judgment.order.clauses for name in clause.who)
    offences = {name: judgment.offences(name) for name in convicted}
    end = next((part.start for part in judgment.sections if part.label == "order"), len(judgment.text))
    spellings: dict[str, tuple[str, ...]] = {}
    for name in filter(None, offences):
        spelling = NUMBERED.sub("", judgment.spelling(name) or name)
        spellings[spelling] = (*spellings.get(spelling, ()), name)
    return Account(judgment.text, end, spellings, offences)


def grounds_of_facts(facts: CleanText, accused: Iterable[str] = ()) -> Findings:
    """For a text with no order: an indictment, a few lines of facts, a lay story. No offence is assumed.

    Ask the result for the `grounds` of each of `accused`, or of None if nobody is named.
    """
    names = {name: (name,) for name in accused}
    return Findings(facts, *_read(Account(facts.text, len(facts.text), names, dict.fromkeys(names, ()))))


def _doubt_namesakes(statements: Iterable[Statement | None], names: Mapping[str, tuple[str, ...]]) -> None:
    namesakes = {name for bearers in names.values() if len(bearers) > 1 for name in bearers}
    for statement in filter(None, statements):
        if not namesakes.isdisjoint(statement.who or ()):
            statement.doubt = NAMESAKES


def _read(account: Account) -> tuple[list[Statement | None], dict[str, Rule]]:
    factors, rules = find_factors(account)
    statements = [*find_particulars(account), *find_record(account), *factors, *find_requests(account)]
    if wanted := account.convicted_of(OF_AMOUNTS):
        statements += find_amounts(account, wanted)
    if wanted := account.convicted_of(OF_DRUGS):
        statements += find_drugs(account, wanted)
    if account.convicted_of(OF_ALCOHOL):
        statements += find_alcohol(account)
    if len(account.spellings) < len(account.offences):
        _doubt_namesakes(statements, account.spellings)
    return statements, RULES | rules if rules else RULES
