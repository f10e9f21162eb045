"""A judgment as the index holds it. The workers make these, so that building scales with `jobs` and `ray`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lawpipes.analysis.duplicates import sketch
from lawpipes.batch.tasks import Extract
from lawpipes.lang import judgment_class
from lawpipes.lang.facts import fact_reader
from lawpipes.lang.judgment import Judgment
from lawpipes.reading import Reading
from lawpipes.records import Defendant
from lawpipes.results import Result
from lawpipes.search.profile import Profile, doublings, profile_of
from lawpipes.search.weights import weights_of

INDEXED_TERMS = 200


class Entry(NamedTuple):
    profile: Profile
    gravities: list[float | None]
    sketch: list[int]  # of the whole text, to know its copies by
    keys: str = ""  # what the first, rough search goes by


@dataclass(frozen=True)
class MakeEntry(Extract):
    @property
    def keeps_text(self) -> bool:
        return True

    def described(self, judgment: Judgment, reading: Reading) -> dict[str, Any]:
        return super().described(judgment, reading) | {"entry": entry_of(judgment, reading.defendants)}


def entry_of(judgment: Judgment, defendants: Sequence[Defendant]) -> Entry:
    profile, weights = profile_of(judgment, judgment.lang, defendants), weights_of(judgment.lang)
    gravities = weights.gravities(profile)
    words = map(str, weights.weightiest(profile.terms, INDEXED_TERMS).tolist())
    bands = {gravity_key(gravity) for gravity in gravities if gravity is not None}
    bands.update([period_key(profile.year, judgment.lang)] if profile.year else [])
    return Entry(profile, gravities, sketch(judgment.text), " ".join([*words, *bands, *detail_keys(profile)]))


def entered_anew(result: Result) -> Result:
    """For a judgment from another index, or one whose offences and grounds a reader may have corrected."""
    if (result.entry and not result.review) or not (result.language and result.text):
        return result
    return replace(result, entry=entry_of(judgment_class(result.language)(result.text), result.defendants))


def gravity_key(gravity: float) -> str:
    return f"gravity_{round(gravity)}"


def period_key(year: float, lang: str) -> str:
    return f"period_{2 * year // fact_reader(lang).age_scale:.0f}"


def offence_key(name: str) -> str:
    return "_".join(["offence", *name.split()])


def detail_keys(profile: Profile) -> set[str]:
    """Numbers go by their band, so that the rough search finds cases of about the same size."""
    keys: set[str] = set()
    for party in profile.parties:
        keys.update(name.replace(" ", "_") for names in party.circumstances.values() for name in names)
        keys.update(map(offence_key, party.offences), party.drugs)
        keys.update(f"{name}_{doublings(value)}" for name, value in party.amounts.items())
    return keys
