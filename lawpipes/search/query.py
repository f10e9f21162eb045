"""The case that a user asks about."""

import gc
from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import lawpipes
from lawpipes.batch.tasks import JUDGMENT_PREDICTIONS, PIPES
from lawpipes.lang import detect_language, judgment_class
from lawpipes.lang.facts import fact_reader
from lawpipes.reading import read_judgment
from lawpipes.search.profile import Party, Profile, offence_weights, profile_of
from lawpipes.search.weights import weights_of

if TYPE_CHECKING:
    from spacy.language import Language

PREDICTOR = PIPES[JUDGMENT_PREDICTIONS]
# Like cases are often charged otherwise, so a predicted charge's runners-up count for more than their chance.
FLATTENING = 0.4
# But a few lines tell of one deed, and a case with further offences is a graver one.
FEW_LINES = 120  # characters
PROBABLE, POSSIBLE = 0.5**FLATTENING, 0.3**FLATTENING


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
    predicted = {} if defendants and offences else _predicted(text, lang, is_brief)
    offences = predicted | offences
    return Query(
        lang,
        profile,
        offences,
        weights_of(lang).gravities(profile)[0],
        is_brief,
        bool(predicted) and not is_brief,
    )


def _predicted(text: str, lang: str, is_brief: bool) -> dict[str, float]:
    chances: dict[str, float] = defaultdict(float)
    if PREDICTOR in lawpipes.shipped_meta(lang)["pipeline"]:
        for prediction in _predictor(lang)(text)._.judgment_predictions:
            for name, chance in prediction.charge_probabilities.items():
                chances[name] = max(chances[name], chance**FLATTENING)
    probable = [name for name, chance in chances.items() if chance >= PROBABLE]
    if is_brief and max(chances.values(), default=0) < POSSIBLE:
        return {}
    return dict.fromkeys(probable, 1.0) if probable and is_brief else chances


@cache
def _predictor(lang: str) -> "Language":
    nlp = lawpipes.load(lang, enable=[PREDICTOR])
    gc.collect()  # loading spaCy makes a full collection due, which would stall a later query
    return nlp
