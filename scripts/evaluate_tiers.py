"""How many convictions the thresholds cover, and how often a real term falls outside what they allow."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import srsly
import typer

from lawpipes.lang.criminal_law import Allowed
from lawpipes.lang.zh import criminal_law as law
from lawpipes.lang.zh.thresholds import thresholds
from lawpipes.lang.zh.tiers import open_tier_notes
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.corpora import LabelledFacts, from_cail, from_judgment, rows_of
from lawpipes.text.clean import CleanText

# In a court's reasons: "mitigate" (减轻), "remit" (免予), or a ground for either, such as surrender (自首)
MITIGATED = re.compile("本院认为(?s:.*)(?:减轻|免[予于除]|自首|从犯|未遂|立功|未成年)")
# A company has no term.
COMPANY = re.compile("公司|[厂社店院]$")
CHARGES_SHOWN = 20


def rule_for(name: str) -> str:
    charge = law.charges()[name]
    if len(charge.tiers) == 1:
        return "one_tier"
    if charge.current_name in thresholds():
        return "thresholds"
    return "note" if charge.current_name in open_tier_notes() else "nothing"


def sole_charges(case: LabelledFacts) -> Iterator[tuple[Outcome, Allowed]]:
    """Each person with one charge and a term, and what the facts allow for that charge."""
    names = law.find_accused(case.text, [each.defendant for each in case.outcomes if each.defendant])
    measured = law.read_grounds(case.text, names)
    month = law.month_of(CleanText(case.text, law.asides(case.text, True)).text)
    for outcome in case.outcomes:
        if (
            len(outcome.charges) == 1
            and outcome.defendant in measured
            and not COMPANY.search(outcome.defendant or "")
        ):
            grounds, measures = measured[outcome.defendant]
            yield outcome, law.allowed(outcome.charges, case.text, month, measures, grounds)


def tally(cases: Iterable[tuple[LabelledFacts, bool]]) -> dict[str, dict[str, int]]:
    """With each case, whether its court is known to have mitigated."""
    rules: Counter[str] = Counter()
    by_charge: dict[str, Counter[str]] = defaultdict(Counter)
    for case, mitigated in cases:
        rules.update(rule_for(name) for outcome in case.outcomes for name in outcome.charges)
        for outcome, allowed in sole_charges(case):
            if outcome.months is not None:
                charge, below = law.charges()[outcome.charges[0]], outcome.months < allowed.lowest
                by_charge[charge.current_name].update(
                    defendants=1,
                    raised=int(allowed.tiers[0].low > charge.tiers[0].low),
                    capped=int(allowed.highest < charge.tiers[-1].high),
                    above=int(outcome.months > allowed.highest),
                    below=int(below and not mitigated),
                    below_but_mitigated=int(below and mitigated),
                )
    commonest = sorted(by_charge.items(), key=lambda item: -item[1]["defendants"])
    return {"convictions": rules, "all": sum(by_charge.values(), Counter()), **dict(commonest)}


def main(corpora: Path, output: Path) -> None:
    """CORPORA/zh has cail_train and judgments_train."""
    cail, judgments = (rows_of(corpora / "zh" / f"{name}_train") for name in ("cail", "judgments"))
    scores = {
        "cail": tally((from_cail(row), False) for row in cail),
        "judgments": tally(
            (from_judgment(row["text"]), bool(MITIGATED.search(row["text"]))) for row in judgments
        ),
    }
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, scores)
    for corpus, counts in scores.items():
        for name, found in list(counts.items())[: 2 + CHARGES_SHOWN]:
            print(corpus, name, *(f"{kind}={count}" for kind, count in found.items()))


if __name__ == "__main__":
    typer.run(main)
