"""Chinese criminal law as the judgment predictor needs it: see `lawpipes.lang.criminal_law`."""

from collections.abc import Sequence

from lawpipes.lang.zh.accused import find_accused, find_mentions
from lawpipes.lang.zh.charges import full_name, named_parts, nearest
from lawpipes.lang.zh.conduct import amounts, asides
from lawpipes.lang.zh.dating import charges_replaced, month_of
from lawpipes.lang.zh.measures import read_grounds
from lawpipes.lang.zh.narrative import charges_named, narrative, seems_civil
from lawpipes.lang.zh.quantities import quantities
from lawpipes.lang.zh.selective import as_worded, join_parts, selective_charges
from lawpipes.lang.zh.statute import TERM_CLASSES, charges, term_class
from lawpipes.lang.zh.tiers import LONGEST_SUSPENDED, allowed

__all__ = [
    "LONGEST_SUSPENDED",
    "TERM_CLASSES",
    "allowed",
    "as_worded",
    "asides",
    "charges",
    "charges_named",
    "charges_replaced",
    "find_accused",
    "find_mentions",
    "month_of",
    "narrative",
    "quantities",
    "read_grounds",
    "seems_civil",
    "term_class",
]

DEFENDANT = "被告人"
SENTENCE_ENDS = "。；！？"
CLAUSE_ENDS = SENTENCE_ENDS + "，："
# One sum is taken by one of these: they differ in who took it, or whether for good.
RIVALS = ({"贪污", "职务侵占", "挪用公款", "挪用资金"}, {"受贿", "非国家工作人员受贿"})
# One harm is done by one of these: they differ in what was meant.
RIVALS_FOR_HARM = (
    {"故意伤害", "过失致人重伤"},
    {"故意杀人", "过失致人死亡", "交通肇事"},
    {"故意伤害", "过失致人死亡"},
)


def without_rivals(names: Sequence[str], facts: str) -> tuple[str, ...]:
    has_several_sums = len({number for _, number in amounts(facts) if number}) > 1
    groups = RIVALS_FOR_HARM if has_several_sums else (*RIVALS, *RIVALS_FOR_HARM)
    beaten = {name for rivals in groups for name in [each for each in names if each in rivals][1:]}
    return tuple(name for name in names if name not in beaten)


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
