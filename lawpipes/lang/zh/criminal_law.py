"""Chinese criminal law as the judgment predictor needs it: see `lawpipes.lang.criminal_law`."""

import re

from lawpipes.lang.criminal_law import Narrative
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.zh.accused import MASK, SURNAME, find_accused, find_mentions
from lawpipes.lang.zh.charges import full_name, named_parts, nearest
from lawpipes.lang.zh.conduct import asides
from lawpipes.lang.zh.currencies import in_usual_spelling
from lawpipes.lang.zh.dating import has_episodes, month_of, replaced_by_date
from lawpipes.lang.zh.elements import replaced_by_deed, without_rivals
from lawpipes.lang.zh.measures import read_grounds
from lawpipes.lang.zh.narrative import charges_named, seems_civil
from lawpipes.lang.zh.narrative import narrative as told_narrative
from lawpipes.lang.zh.quantities import quantities
from lawpipes.lang.zh.roles import CLAUSE_ENDS, SENTENCE_ENDS, namings
from lawpipes.lang.zh.selective import as_worded, join_parts, selective_charges
from lawpipes.lang.zh.signs import elements_told
from lawpipes.lang.zh.spoken import is_lay
from lawpipes.lang.zh.statute import TERM_CLASSES, charges, term_class
from lawpipes.lang.zh.tiers import LONGEST_SUSPENDED, allowed

__all__ = [
    "CLAUSE_ENDS",
    "LONGEST_SUSPENDED",
    "SENTENCE_ENDS",
    "TERM_CLASSES",
    "allowed",
    "as_worded",
    "asides",
    "charges",
    "charges_named",
    "elements_told",
    "find_accused",
    "find_mentions",
    "fitting_charge",
    "has_episodes",
    "is_lay",
    "month_of",
    "names_anyone",
    "namings",
    "narrative",
    "quantities",
    "read_grounds",
    "seems_civil",
    "term_class",
    "without_rivals",
]

# A masked name that opens a clause, and so is no victim's: 张某在……
NOT_A_VICTIM = re.compile(f"(?:^|[{CLAUSE_ENDS}]){SURNAME}{MASK}")


def narrative(judgment: Judgment) -> Narrative:
    found = told_narrative(judgment)
    found.clean.text = in_usual_spelling(found.clean.text)
    return found


def names_anyone(facts: str) -> bool:
    return bool(NOT_A_VICTIM.search(facts))


def fitting_charge(charge: str, facts: str, month: str) -> str | None:
    by_date = replaced_by_date(charge, facts, month)
    return replaced_by_deed(charge, facts) if by_date == charge else by_date


def resolve_charge(wording: str) -> tuple[str, str | None]:
    name = full_name(wording)
    if name is None:
        suggestions = nearest(wording)
        hint = f"; did you mean {' or '.join(suggestions)}?" if suggestions else ""
        raise ValueError(f"{wording!r} is not a charge of the Criminal Law{hint}")
    spelling = standard_wording(wording, name)
    return name, None if spelling == name else spelling


def standard_wording(wording: str, name: str) -> str | None:
    """One spelling for all ways to name the same parts of the charge `name`. None if they can't be told."""
    if name not in selective_charges():
        return name
    parts = named_parts(wording, name)
    return (parts and join_parts(parts)) or None
