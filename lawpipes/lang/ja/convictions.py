"""An offence of conviction, from the words that name it and those who did it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lawpipes.lang.ja.defendants import Mention, bare_name, find_mentions
from lawpipes.lang.ja.statute_titles import find_statutes
from lawpipes.lang.ja.statutes import (
    AIDING,
    CRIME_NAME,
    CRIME_NAMED,
    law_named,
)
from lawpipes.records import Family, Offence
from lawpipes.text.clean import CleanText

LONGEST_PASSAGE = 3000
BRACKETED = re.compile(r"\([^()]*\)")
# "the defendant A" as the subject of a count: 被告人Ａは, 被告人Ａ及び同Ｂは
AS_SUBJECT = ("は", "が")
# Those "in conspiracy" all answer for it, whoever acted.
CONSPIRACY = "共謀"
SAME_THING = re.compile("同(?!被告|[A-ZＡ-Ｚ甲乙丙丁戊])")
# "car", "driving": 自動車, 運転
DRIVING = re.compile("自動車|運転")


class Conviction(NamedTuple):
    offence: Offence
    gravity: float
    names: tuple[str, ...] = ()  # the defendants whom it concerns, without titles; none for all
    topics: Sequence[str] = ()  # the words that say which facts its article is cited for
    acquitted: tuple[str, ...] = ()  # the defendants who are cleared of it, while others are not


def named_in(words: str, context: str) -> Iterator[Conviction]:
    """The offences that `words` name outright: 窃盗, 道路交通法違反."""
    statutes = list(find_statutes(words))
    yield from (under_statute(title, None) for title, _ in statutes)
    rest = CleanText(words, ((end - len(title), end) for title, end in statutes)).text
    yield from (of_crime(name, stage, None, context) for name, stage in CRIME_NAME.findall(rest))


def under_statute(title: str, section: str | None) -> Conviction:
    statute = law_named(title)
    return Conviction(Offence(f"{title}違反", section, statute.family.value), statute.gravity)


def of_crime(name: str, stage: str, section: str | None, context: str) -> Conviction:
    crime = CRIME_NAMED[name]
    # Until 2007 careless driving was charged as negligence at work, or gross negligence.
    on_the_road = name.startswith(("業務上過失", "重過失")) and DRIVING.search(context)
    family = Family.TRAFFIC if on_the_road else crime.family
    stage = stage.replace("ほう助", AIDING)
    # The law halves an aider's penalty. An attempt only comes after the same offence completed.
    gravity = crime.gravity / 2 if AIDING in stage else crime.gravity - 0.01 * bool(stage)
    return Conviction(Offence(name + stage, section, family.value), gravity)


def owners(words: str, particles: tuple[str, ...]) -> tuple[str, ...]:
    """The defendants named before the first of the `particles` that any has; none if it may be all."""
    mentions = defendants_in(words[:LONGEST_PASSAGE])
    if any(mention.plural and not mention.names for mention in mentions):
        return ()
    before = ([m for m in mentions if words.startswith(particle, m.end)] for particle in particles)
    owners = mentions if CONSPIRACY in words else next(filter(None, before), [])
    return tuple(bare_name(name) for mention in owners for name in mention.names)


def defendants_in(words: str) -> list[Mention]:
    """In prose 同 ("the same") stands before much else than a name: 同強盗の点."""
    mentions = find_mentions(words, 0, len(words))
    return [each for each in mentions if not SAME_THING.match(words, each.start)]
