"""Why not to rely on a prediction."""

from collections.abc import Mapping, Sequence

from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.familiarity import Impression
from lawpipes.ml.prediction.sentencing_inputs import SURE_CHARGE

# Below this, the first charge is more often wrong than right in real cases: its chance runs a little high.
LEAST_LIKELY_CHARGE = 0.6
# With a rival this close to it, the first charge is wrong two times in five.
CLOSE_SECOND = 0.8
# A lay account mostly tells of one deed, so there a second charge is a rival and no further one.
CLOSE_IF_LAY = 0.5
# One deed's words drown another's, so even this chance may stand for a second offence.
FAINT_CHARGE = 0.03


def doubt(
    case: Case,
    charges: Sequence[str],
    chances: Mapping[str, float],
    caution: str | None,
    impression: Impression,
) -> str | None:
    """`caution` is the law's own reason, such as too small a sum."""
    facts = case.facts
    if facts.law.seems_civil(facts.text):
        return "the text reads as a civil case"
    if not case.known_charges and impression.shows_no_crime(chances[charges[0]]):
        return "the facts seem to show no crime"
    if caution:
        return caution
    if impression.is_strange:
        return "the wording is unlike that of the training cases"
    is_absent = case.defendant and not (case.mentions or case.defendant in facts.told)
    if is_absent and (len(facts.mentions) > 1 or facts.law.names_anyone(facts.told)):
        return "the facts name other defendants, but not this one"
    for charge in charges:
        if charge not in chances:
            return f"no training case had the charge {charge}"
    if case.known_charges:
        return None
    is_lay = facts.law.is_lay(facts.told)
    if is_lay and (named := facts.law.charges_named(facts.text)) and named.isdisjoint(charges):
        return f"the facts name another charge, {min(named)}"
    return _doubt_of_charge(charges, chances, is_lay) or _doubt_of_second_deed(facts, charges, chances)


def _doubt_of_second_deed(facts: Facts, charges: Sequence[str], chances: Mapping[str, float]) -> str | None:
    """A charge from the same chapter is mostly another name for the first deed."""
    faint = [name for name, chance in chances.items() if chance > FAINT_CHARGE and name not in charges]
    if not faint or len(facts.mentions) > 1 or not facts.law.has_episodes(facts.text):
        return None
    statute = facts.law.charges()
    for name in faint:
        if all(statute[name].chapter != statute[listed].chapter for listed in charges):
            told, missing, against = facts.law.elements_told(name, facts.text)
            if told and not missing and against <= 0:
                return f"the facts may also tell of {name}, which would add to the term"
    return None


def _doubt_of_charge(charges: Sequence[str], chances: Mapping[str, float], is_lay: bool) -> str | None:
    first = chances[charges[0]]
    if first < LEAST_LIKELY_CHARGE:
        return "the first charge may well be wrong"
    close = (CLOSE_IF_LAY if is_lay else CLOSE_SECOND) * first
    for other, chance in chances.items():
        if chance >= close and other != charges[0] and (other not in charges or chance < SURE_CHARGE):
            return f"the facts could as well be {other}"
    return None
