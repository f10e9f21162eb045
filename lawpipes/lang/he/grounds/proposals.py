"""The range that the prosecution proposes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lawpipes.lang.he.grounds.tellings import shared_if_alone
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import Statement, Voice

UNSIGNED = "the text does not say who proposes this range"
# "the State Attorney's guideline": הנחיית פרקליט המדינה
GUIDELINE = re.compile("הנחי(?:ית|ת|ה|יה|ות)")


def unsigned_proposal(speakers: Speakers, own: list[Statement], settled: list[Statement]) -> list[Statement]:
    """A first range that names no speaker and is not the court's goes on with the prosecutor's argument."""
    if not (own and settled) or own[0].start >= settled[0].start or speakers.follows_precedent(own[0].start):
        return []
    is_prosecutors = speakers.last_party(speakers.sentence_index(own[0].start)) == Voice.PROSECUTION
    was_set = "נקבע" in speakers.text[speakers.sentence_at(own[0].start)[0] : own[0].start]
    return [replace(own[0], doubt=UNSIGNED)] if is_prosecutors and not was_set else []


def proposed_ranges(speakers: Speakers, proposed: list[Statement]) -> Iterator[Statement]:
    """The State Attorney's guideline counts only where the prosecutor proposes nothing for this case."""
    for statement in shared_if_alone(speakers, proposed):
        start, (low, high) = statement.start, statement.value
        guideline = GUIDELINE.search(speakers.text, speakers.sentence_at(start)[0], start)
        is_weak = (guideline and not speakers.concludes(start)) or (high is None and low != 0)
        # The first paragraph wins, and within it a range that names its defendant.
        rank = -speakers.block_at(start)[0] - (len(speakers.text) if is_weak else 0)
        yield Statement(
            "requested_range",
            start,
            statement.end,
            statement.value,
            who=statement.who,
            rank=rank,
            doubt=statement.doubt,
        )
