"""From a judgment and what the user asks of it to the cases that the predictor reads."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from lawpipes.lang import judgment_class
from lawpipes.lang.criminal_law import criminal_law
from lawpipes.lang.detection import CLEAR_SCRIPT_SHARE, NO_LETTERS, detect_language
from lawpipes.lang.judgment import Judgment
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.text.clean import CleanText

# Work grows with length times defendants. One set of facts in a thousand is longer.
LONGEST_FACTS = 20_000
# Longer facts with several defendants are a judgment's findings, even if they come without it.
LONGEST_SUMMARY = 1000
SCRIPT_SAMPLE = 40
# What a name was cut out with, as in CAIL2018: ）梁某
STRAY_MARKS = re.compile(r"^[^\w*＊×]+|[，。；：、]+$")


class Question(NamedTuple):
    judgment: Judgment
    accused: Sequence[str] = ()  # if none, those that the text names
    known_charges: Sequence[str] = ()


def read_facts(
    judgment: Judgment,
    accused: Sequence[str] = (),
    whole_judgment: bool = False,
    apart: bool = False,
    vocab: Any = None,
) -> Facts:
    """The facts with all their defendants, so that one's prediction is the same whoever else is asked for.

    `apart` leaves the amounts and the surrender out of the text that encoders read.
    """
    law = criminal_law(judgment.lang)
    narrative = law.narrative(judgment)
    told = narrative.clean.text[:LONGEST_FACTS]
    conduct = CleanText(told, law.asides(told, apart))
    if not conduct.text:
        conduct = CleanText(told)
    # Names are matched as the cleaned text spells them, and reported as the user did.
    spellings = {name: _spelling(judgment.lang, name) for name in accused}
    known = list(dict.fromkeys([*spellings.values(), *narrative.parties]))
    names = known if narrative.parties else law.find_accused(told, known)
    found = law.find_mentions(conduct.text, names)
    mentions = {name: found.get(spelling, []) for name, spelling in spellings.items()}
    mentions |= {name: extents for name, extents in found.items() if name not in spellings.values()}
    whole_judgment |= narrative.whole_judgment or (len(mentions) > 1 and len(conduct.text) > LONGEST_SUMMARY)
    cleanings = (judgment.clean, narrative.clean, conduct)
    return Facts(vocab, law, conduct.text, mentions, whole_judgment, cleanings, spellings)


@lru_cache(maxsize=4096)
def _spelling(lang: str, name: str) -> str:
    return STRAY_MARKS.sub("", judgment_class(lang).clean_up(name).text) or name


def cases_of(question: Question, apart: bool, vocab: Any) -> tuple[list[Case], dict[str, str | None]]:
    """A case for each defendant, or none for a foreign text; and the known charges with their wordings."""
    judgment, accused, known_charges = question
    known = dict(map(criminal_law(judgment.lang).resolve_charge, known_charges))
    facts = read_facts(judgment, accused, apart=apart, vocab=vocab)
    if not _opens_in(judgment.lang, facts.told) and detect_language(facts.told) != judgment.lang:
        return [], known
    names: Any = dict.fromkeys(accused) or facts.mentions or [None]
    return [Case(facts, name, tuple(known)) for name in names], known


def _opens_in(lang: str, text: str) -> bool:
    """By the script alone, which spares most texts the detection."""
    letters = NO_LETTERS.sub("", text[:SCRIPT_SAMPLE])
    return bool(letters) and import_module(f"lawpipes.lang.{lang}").script_share(letters) > CLEAR_SCRIPT_SHARE
