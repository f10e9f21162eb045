"""Where the sentence classifier takes the order to be, in a text that announces no list of punishments."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from lawpipes.lang.clauses import Clause
from lawpipes.lang.cues import IMPOSING, Role
from lawpipes.lang.he.order.announcements import Announcement, Force
from lawpipes.lang.he.order.wording import asides, cue, items, suspension
from lawpipes.lang.judgment import Extent
from lawpipes.lang.second_reader import Scored, term_sentence

Announcements = dict[int, Announcement]

# "Defendant 2 -": הנאשם 2 - 9 חודשים; "defendants 1 and 3 shall serve": נאשמים 1 ו-3 ירצו
CALLS_DEFENDANT = cue(r"ה?נאש(?:ם|מת|מים) \d(?: ו- ?\d)?(?: \([^)]{1,30}\))?(?: ?[:-] | [ית]רצ[הו])")
# Not one count's term, nor a precedent's "for" its offences. "17 years in prison": 17 שנות מאסר
OPENS_WITH_TERM = cue(r"(?:[א-ת]\. )?(?:\S+ (?:חו?דשי|חודשים|שנות|שנים) מאסר|ל?מאסר בפועל)(?!.{0,30} בגין )")
# Scores of the classifier: below the first a sentence is someone else's, above the second surely the court's.
UNLIKELY = 0.1
SURE = 0.9
# In an excerpt that seems to impose nothing, the likeliest sentence is still worth a flagged record.
WORTH_A_GUESS = 0.03
# A court seldom returns to requests and precedents after its order, so each one weakens what came before.
FADING = 0.6


class SecondOpinion:
    def __init__(self, text: str, sentences: Sequence[Extent], scored: Sequence[Scored]) -> None:
        index_of = {start: index for index, (start, _) in enumerate(sentences)}
        self.text = text
        self.scored = {index_of[each.start]: each for each in scored}
        self.term = term_sentence(scored)

    def rejects(self, term: Clause) -> bool:
        """Whether a term that the rules read is a quoted or imagined one, and the order comes later."""
        is_unlikely = any(each.score < UNLIKELY for each in self.scored.values() if holds_any(each, [term]))
        return is_unlikely and self.term is not None and self.term.start > term.start

    def without_strays(self, announcements: Announcements, order_start: int) -> Announcements:
        """Before the order, what is only shaped like an item needs the classifier's word."""
        return {
            index: each
            for index, each in announcements.items()
            if each.start >= order_start
            or each.force > Force.ORDER
            or index not in self.scored
            or self._is_own(index, self._score(index) > SURE and self.scored[index].role != Role.ACTUAL)
        }

    def order(self, announcements: Announcements, is_excerpt: bool) -> Announcements:
        """The imposing sentences from the likeliest term on, and the announcements among them."""
        kept = {index: each for index, each in announcements.items() if self._score(index) >= UNLIKELY}
        anchor = self._anchor(announcements)
        if anchor is None:
            likeliest = max(self.scored, key=self._score, default=None)
            if kept or likeliest is None or not is_excerpt or self._score(likeliest) < WORTH_A_GUESS:
                return kept
            anchor = likeliest
        first = anchor
        for index in sorted((index for index in self.scored if index < anchor), reverse=True):
            if not self._leads_into_order(index):
                break
            first = index
        while first - 1 in kept and first - 1 not in self.scored:
            first -= 1
        while self._continues_roll(first):
            first -= 1
        if is_excerpt:  # where precedents stand right beside the items
            kept = {index: each for index, each in kept.items() if index >= first or each.force > Force.ORDER}
        for index, each in self.scored.items():
            is_in_roll = self._continues_roll(index + 1 if index == first else index)
            is_item = each.role in IMPOSING or (is_in_roll and (index <= anchor or index - 1 in kept))
            if index == anchor or (index >= first and is_item):
                known = announcements.get(index, Announcement(each.start, Force.ITEM))
                kept[index] = known._replace(vouched=known.vouched or index == anchor)
        return kept

    def _continues_roll(self, index: int) -> bool:
        """Lines that each open with a defendant's number stand or fall together, whatever their scores."""
        return all(
            each in self.scored and CALLS_DEFENDANT.match(self.text, self.scored[each].start)
            for each in (index - 1, index)
        )

    def _score(self, index: int) -> float:
        """A sentence without a keyword has nothing against it."""
        return self.scored[index].score if index in self.scored else 1

    def _leads_into_order(self, index: int) -> bool:
        """A term before the likeliest one is more often a precedent's than another count's."""
        role = self.scored[index].role
        if role != Role.ACTUAL and role in IMPOSING:
            return not (self._has_term(index) and self._is_retold(index))
        return self._has_term(index) and self._is_own(
            index, role == Role.ACTUAL and self._score(index) > SURE
        )

    def _is_own(self, index: int, is_sure: bool) -> bool:
        """Whether a sentence before the order proper is an item of it."""
        start, end, *_ = self.scored[index]
        is_count = "בגין" in self.text[start:end].split()[:2]  # "for the offence of"
        return (is_sure or is_count or self._opens_list(index)) and not self._is_retold(index)

    def _opens_list(self, index: int) -> bool:
        """Whether a condition is spelt out in this sentence or the next, as no precedent's is."""
        end = self.scored.get(index + 1, self.scored[index]).end
        return suspension.STATES_CONDITION.search(self.text, self.scored[index].start, end) is not None

    def _has_term(self, index: int) -> bool:
        start, end, *_ = self.scored[index]
        return items.TERM_WITH_LENGTH.search(self.text, start, end) is not None

    def _is_retold(self, index: int) -> bool:
        """By the words up to its term; those after it say how the term is served."""
        start, end, *_ = self.scored[index]
        term = items.TERM_WITH_LENGTH.search(self.text, start, end)
        return asides.ANOTHER_VOICE.search(self.text[start : term.end() if term else end]) is not None

    @cached_property
    def _talk_after(self) -> dict[int, int]:
        """For each sentence, how many later ones tell of someone else's term."""
        counts, count = {}, 0
        for index in reversed(self.scored):
            counts[index] = count
            count += self._has_term(index) and self._is_retold(index)
        return counts

    def _head_of_list(self) -> int | None:
        """A bare term just before a suspended one whose condition is spelt out, whatever its own score."""
        for index, following in pairwise(filter(self._has_term, self.scored)):
            term, suspended = (self.text[slice(*self.scored[each][:2])] for each in (index, following))
            if (
                OPENS_WITH_TERM.match(term)
                and not (suspension.SUSPENDED.search(term) or self._talk_after[index])
                and suspension.STATES_CONDITION.search(suspended)
                # "He shall not serve it unless ..." has no term of its own.
                and not suspension.SUSPENDS_LAST_TERM.match(suspended.partition("מאסר")[0])
            ):
                return index
        return None

    def _anchor(self, announcements: Announcements) -> int | None:
        """A list's head; the likeliest term, by the rules too; or the start of the last run of items."""
        if (head := self._head_of_list()) is not None:
            return head
        odds = {
            index: each.states_term
            * FADING ** self._talk_after[index]
            * 2 ** (announcements[index].force + 1 if index in announcements else 0)
            * (UNLIKELY if self._is_retold(index) else 1)
            for index, each in self.scored.items()
            if each.role == Role.ACTUAL
            or each.states_term > 2 * UNLIKELY
            or (each.role not in IMPOSING and index in announcements)
        }
        best = max(odds, key=odds.__getitem__, default=None)
        if best is not None and odds[best] > 2 * UNLIKELY:
            return best
        start = None
        for index, each in reversed(self.scored.items()):
            if each.role in IMPOSING and not (each.role == Role.ACTUAL and self._is_retold(index)):
                start = index
            elif start is not None:
                break
        return start


def holds_any(sentence: Scored, clauses: Sequence[Clause]) -> bool:
    return any(clause.start < sentence.end and sentence.start < clause.end for clause in clauses)
