"""The case that a user asks about."""

from collections.abc import Mapping
from typing import NamedTuple

import lawpipes
from lawpipes.batch.tasks import JUDGMENT_PREDICTIONS, PIPES
from lawpipes.lang import detect_language, judgment_class
from lawpipes.lang.facts import fact_reader
from lawpipes.lang.judgment import Judgment
from lawpipes.reading import read_judgment
from lawpipes.search.profile import Party, Profile, offence_weights, profile_of
from lawpipes.search.weights import weights_of

PREDICTOR = PIPES[JUDGMENT_PREDICTIONS]
# Like cases are often charged otherwise, so a predicted charge's runners-up count for more than their chance.
FLATTENING = 0.4
RARE, RARITY_POWER = 0.003, 0.15  # a share of judgments; and how much more a rarer charge counts
TODAY = 2020  # undated facts are this recent or more; fixed, so that a score stays the same
FEW_LINES = 120  # characters
PROBABLE, POSSIBLE, LEAST_CHANCE = 0.5, 0.3, 0.001


class Query(NamedTuple):
    lang: str
    profile: Profile
    offences: dict[str, float]  # what each counts for: by its rank if named, by its chance if predicted
    gravity: float | None
    is_brief: bool = False
    is_predicted: bool = False  # so that it may have further offences

    @property
    def party(self) -> Party:
        """Of several defendants, the grounds are the first's."""
        return self.profile.parties[0]

    def asked_as(self, offence: str) -> str:
        """Facts that don't tell an offence's grade ask for any grade of it."""
        broader = fact_reader(self.lang).broader.get(offence)
        return broader if broader in self.offences and offence not in self.offences else offence


def system_of(text: str) -> str | None:
    lang = detect_language(text)
    return lang and (fact_reader(lang).other_system(text) or lang)


def read_query(text: str, lang: str) -> Query:
    """From a few lines of facts, an indictment or a whole judgment."""
    judgment, is_brief = judgment_class(lang)(text), len(text.strip()) <= FEW_LINES
    defendants = read_judgment(judgment).defendants
    profile = profile_of(judgment, lang, defendants)
    offences = offence_weights(profile.parties)
    chances = {} if defendants and offences else _chances(judgment)
    predicted = _likeliest(chances) if is_brief else _by_rarity(chances, lang)
    gravity = weights_of(lang).gravities(profile)[0]
    return Query(lang, profile, predicted | offences, gravity, is_brief, bool(chances) and not is_brief)


def _chances(judgment: Judgment) -> dict[str, float]:
    if PREDICTOR not in lawpipes.shipped_meta(judgment.lang)["pipeline"]:
        return {}
    from lawpipes.ml.prediction.shipped import shipped_predictor

    chances = shipped_predictor(judgment.lang).charge_chances(judgment)
    return {name: chance for name, chance in chances.items() if chance >= LEAST_CHANCE}


def _likeliest(chances: Mapping[str, float]) -> dict[str, float]:
    """A few lines tell of one deed, and a case with further offences is a graver one."""
    if max(chances.values(), default=0) < POSSIBLE:
        return {}
    probable = {name: 1.0 for name, chance in chances.items() if chance >= PROBABLE}
    return probable or {name: chance**FLATTENING for name, chance in chances.items()}


def _by_rarity(chances: Mapping[str, float], lang: str) -> dict[str, float]:
    """To share a rare charge says more than to share a common one."""
    share_of = weights_of(lang).share_of
    return {
        name: chance**FLATTENING * (RARE / (RARE + share_of(name))) ** RARITY_POWER
        for name, chance in chances.items()
    }
