"""Whose a statement is, who makes it, and whether it is affirmed. A language brings only its `Wording`.

Nothing is read until a statement asks, and then only its own block, once.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from operator import itemgetter
from typing import Any, NamedTuple

NEVER = re.compile("(?!)")
# How far from a statement the words that deny it may stand, in characters.
DENIAL_REACH = 60

# Defendants, as the order names them. None is all of them; an empty tuple is someone else.
Who = tuple[str | None, ...] | None
EVERYONE: Who = None
OUTSIDER: Who = ()


class Voice(StrEnum):
    COURT = "court"
    PROSECUTION = "prosecution"
    DEFENCE = "defence"
    WITNESS = "witness"  # or an exhibit, an expert, the probation service
    LOWER_COURT = "lower_court"
    LAW = "law"  # a statute's text or a precedent
    RECORD = "record"  # the account of an earlier conviction


PARTIES = (Voice.PROSECUTION, Voice.DEFENCE)


class Mention(NamedTuple):
    """Words that make someone the one spoken of: "defendant 2", "both defendants", "the accomplice"."""

    start: int
    end: int
    who: Who


class Turn(NamedTuple):
    """`voice` speaks from a match of `opens` to a match of `closes`, the next turn or the block's end."""

    voice: Voice
    opens: re.Pattern[str]
    closes: re.Pattern[str] = NEVER


@dataclass(frozen=True)
class Wording:
    block_end: re.Pattern[str]  # no turn outlasts it: a paragraph's end, or a sentence's where there are none
    clause_end: re.Pattern[str]  # no denial reaches across it
    turns: Sequence[Turn] = ()
    joins: re.Pattern[str] = NEVER  # all that stands between two mentions of one list: "and"
    owner_follows: re.Pattern[str] = NEVER  # all between a statement and its owner's mention: "of"
    denies_before: re.Pattern[str] = NEVER  # searched in the clause up to the statement; `$` is its start
    denies_after: re.Pattern[str] = NEVER  # matched at the statement's end, within its clause
    supposes: re.Pattern[str] = NEVER  # "if", "whether": searched as `denies_before` is
    adopts: re.Pattern[str] = NEVER  # the court's ruling on a party's claim, after the claim
    rejects: re.Pattern[str] = NEVER
    ruling_blocks: int = 1  # in how many blocks, from the claim's own, to look for the ruling


@dataclass(slots=True)
class Statement:
    """`text[start:end]` gives `value` to `ground`, which is a field of `Grounds` or a factor."""

    ground: str
    start: int
    end: int
    value: Any = True  # False denies a factor or a record
    voice: Voice = Voice.COURT
    who: Who = EVERYONE
    ruling: bool | None = None  # whether the court adopts this claim of a party
    rank: int = 0  # among statements in one voice, the higher wins: a total over a single act
    part: bool = False  # it adds to the other parts of its rank: numbers are summed, and lists joined
    doubt: str | None = None


class Attribution:
    """One text's speakers and subjects.

    `mentions(start, end)` lists the mentions in that extent, in order. `passages` are sorted starts, each
    with the voice that speaks there outside any turn. A subject lasts from block to block, until the next
    mention or the next passage; unless the text `has_several` defendants, none needs looking up.
    """

    def __init__(
        self,
        text: str,
        wording: Wording,
        mentions: Callable[[int, int], Iterable[Mention]],
        passages: Sequence[tuple[int, Voice]] = (),
        has_several: bool = True,
    ) -> None:
        self.text, self.wording, self._find_mentions = text, wording, mentions
        self._has_several = has_several
        self._passages = dict([(0, Voice.COURT), *passages])
        self._passage_starts = list(self._passages)
        ends = map(re.Match.end, wording.block_end.finditer(text))
        self._bounds = sorted({*self._passages, *ends, len(text)}) if text else [0, 0]
        self._last = len(self._bounds) - 1
        self._turns: dict[int, list[tuple[int, Voice]]] = {}
        self._rulings: dict[int, list[tuple[int, bool]]] = {}
        self._mentions: dict[int, list[Mention]] = {}
        self._inherited: dict[int, Who] = {}

    def statement(
        self, ground: str, start: int, end: int, value: Any = True, **more: Any
    ) -> Statement | None:
        """The statement with its voice and owner. None if it is only supposed, or a number that is denied."""
        clause = self.clause_start(start)
        if self.wording.supposes.search(self.text, clause, start):
            return None
        if self._is_denied(clause, start, end):
            if value is not True:
                return None
            value = False
        voice = more.pop("voice", None) or self.voice_at(start)
        who = more.pop("who") if "who" in more else self.owners(start, end)
        ruling = more.pop("ruling") if "ruling" in more else self.ruling_on(end) if voice in PARTIES else None
        return Statement(ground, start, end, value, voice, who, ruling, **more)

    def block_at(self, position: int) -> tuple[int, int]:
        index = bisect_right(self._bounds, position, 1, self._last)
        return self._bounds[index - 1], self._bounds[index]

    def clause_start(self, position: int, reach: int = DENIAL_REACH) -> int:
        start = max(self._bounds[self._block(position)], position - reach)
        for pause in self.wording.clause_end.finditer(self.text, start, position):
            start = pause.end()
        return start

    def clause_end(self, position: int, reach: int = DENIAL_REACH) -> int:
        end = min(self._bounds[self._block(position - 1) + 1], position + reach)
        pause = self.wording.clause_end.search(self.text, position, end)
        return pause.start() if pause else end

    def is_denied(self, start: int, end: int) -> bool:
        return self._is_denied(self.clause_start(start), start, end)

    def _is_denied(self, clause: int, start: int, end: int) -> bool:
        before, after = self.wording.denies_before, self.wording.denies_after
        return bool(
            before.search(self.text, clause, start)
            or (after is not NEVER and after.match(self.text, end, self.clause_end(end)))
        )

    def voice_at(self, position: int) -> Voice:
        turns = self._turns_in(self._block(position))
        return turns[bisect_right(turns, position, key=itemgetter(0)) - 1][1]

    def ruling_on(self, position: int) -> bool | None:
        """The first ruling after a claim, unless a party speaks again in a later block before it."""
        own = self._block(position - 1)
        for index in range(own, min(own + self.wording.ruling_blocks, len(self._bounds) - 1)):
            if index > own and self._opens_anew(index):
                return None
            rulings = self._rulings_in(index)
            if (first := bisect_left(rulings, position, key=itemgetter(0))) < len(rulings):
                return rulings[first][1]
        return None

    def owners(self, start: int, end: int) -> Who:
        """Who is mentioned inside the statement, else as its owner just after it, else last before it."""
        index = self._block(start)
        mentions = self._mentions_in(index)
        if not mentions and not self._has_several:
            return EVERYONE
        after = bisect_left(mentions, end, key=itemgetter(0))
        before = mentions[after - 1] if after else None
        may_follow = after < len(mentions) and not (before and before.end > start)
        if may_follow and self.wording.owner_follows.fullmatch(self.text, end, mentions[after].start):
            return mentions[after].who
        if before:
            return before.who
        return self._subject_before(index) if self._has_several else EVERYONE

    def names_owner(self, start: int, end: int) -> bool:
        """Whether the statement's own block mentions someone before its end."""
        mentions = self._mentions_in(self._block(start))
        return bool(mentions) and mentions[0].start < end

    def _block(self, position: int) -> int:
        return bisect_right(self._bounds, position, 1, self._last) - 1

    def _turns_in(self, index: int) -> list[tuple[int, Voice]]:
        if index not in self._turns:
            start, end = self._bounds[index : index + 2]
            usual = self._passages[self._passage_starts[bisect_right(self._passage_starts, start) - 1]]
            opened = [
                (match.start(), order, match.end(), turn)
                for order, turn in enumerate(self.wording.turns)
                for match in turn.opens.finditer(self.text, start, end)
            ]
            opened.sort(key=itemgetter(0, 1))
            self._turns[index] = [(start, usual), *self._changes_of_voice(opened, usual, end)]
        return self._turns[index]

    def _changes_of_voice(
        self, opened: list[tuple[int, int, int, Turn]], lasting: Voice, end: int
    ) -> Iterable[tuple[int, Voice]]:
        """When a turn closes, the last voice with no `closes` resumes. Of cues that overlap, the first."""
        cues: list[tuple[int, int, Turn]] = []
        for start, _, cue_end, turn in opened:
            if not cues or start >= cues[-1][1]:
                cues.append((start, cue_end, turn))
        for number, (start, cue_end, turn) in enumerate(cues, 1):
            yield start, turn.voice
            if turn.closes is NEVER:
                lasting = turn.voice
            elif closed := turn.closes.search(
                self.text, cue_end, cues[number][0] if number < len(cues) else end
            ):
                yield closed.end(), lasting

    def _opens_anew(self, index: int) -> bool:
        return self._bounds[index] in self._passages or any(
            v in PARTIES for _, v in self._turns_in(index)[1:2]
        )

    def _rulings_in(self, index: int) -> list[tuple[int, bool]]:
        if index not in self._rulings:
            extent = self._bounds[index : index + 2]
            self._rulings[index] = sorted(
                (match.start(), adopted)
                for adopted, pattern in ((True, self.wording.adopts), (False, self.wording.rejects))
                for match in pattern.finditer(self.text, *extent)
            )
        return self._rulings[index]

    def _mentions_in(self, index: int) -> list[Mention]:
        """A list of people is one mention."""
        if index not in self._mentions:
            lists: list[list[Mention]] = []
            for mention in self._find_mentions(*self._bounds[index : index + 2]):
                if lists and self.wording.joins.fullmatch(self.text, lists[-1][-1].end, mention.start):
                    lists[-1].append(mention)
                else:
                    lists.append([mention])
            self._mentions[index] = [listed[0] if len(listed) == 1 else _joined(listed) for listed in lists]
        return self._mentions[index]

    def _subject_before(self, index: int) -> Who:
        """The last defendant mentioned in the passage. An outsider is the subject of one block only."""
        passed = []
        who = EVERYONE
        while self._bounds[index] not in self._passages:
            if index in self._inherited:
                who = self._inherited[index]
                break
            passed.append(index)
            index -= 1
            if last := next((m for m in reversed(self._mentions_in(index)) if m.who != OUTSIDER), None):
                who = last.who
                break
        self._inherited.update(dict.fromkeys(passed, who))
        return who


def _joined(listed: list[Mention]) -> Mention:
    names = tuple(dict.fromkeys(name for mention in listed for name in mention.who or ()))
    everyone = any(mention.who is EVERYONE for mention in listed)
    return Mention(listed[0].start, listed[-1].end, EVERYONE if everyone else names)
