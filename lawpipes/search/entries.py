"""A judgment as the index holds it. The workers make these, so that building scales with `jobs` and `ray`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from lawpipes.analysis.duplicates import sketch
from lawpipes.batch.tasks import Extract
from lawpipes.lang.judgment import Judgment
from lawpipes.search.profile import Profile, doublings, profile_of
from lawpipes.search.weights import weights_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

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

    def findings(self, judgment: Judgment, doc: "Doc | None") -> dict[str, Any]:
        found = super().findings(judgment, doc)
        lang = judgment.lang
        profile, weights = profile_of(judgment, lang, found["defendants"]), weights_of(lang)
        gravities = weights.gravities(profile)
        words = map(str, weights.weightiest(profile.terms, INDEXED_TERMS).tolist())
        keys = " ".join([*words, *detail_keys(profile, gravities)])
        return found | {"entry": Entry(profile, gravities, sketch(judgment.text), keys)}


def offence_key(name: str) -> str:
    return "_".join(["offence", *name.split()])


def detail_keys(profile: Profile, gravities: list[float | None]) -> set[str]:
    """Numbers go by their band, so that the rough search finds cases of about the same size."""
    keys = {f"gravity_{round(gravity)}" for gravity in gravities if gravity is not None}
    keys.update(name.replace(" ", "_") for names in profile.circumstances.values() for name in names)
    for party in profile.parties:
        keys.update(map(offence_key, party.offences), party.drugs)
        keys.update(f"{name}_{doublings(value)}" for name, value in party.amounts.items())
    return keys
