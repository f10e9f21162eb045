"""Gives each length of time in one sentence of an order to the item that it belongs to."""

from typing import NamedTuple

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.number_words import HOURS, MONTHS
from lawpipes.lang.he.statement import NEAR, Measure, Noun, Statement
from lawpipes.records import Kind

TIMED = {"prison": Kind.PRISON, "licence_ban": Kind.LICENCE_BAN, "supervision": Kind.SUPERVISION}
MONEY = {"fine", "bond", "restitution"}
PARTS = (Kind.SERVED_PART, Kind.SUSPENSION)
FEWEST_COMMUNITY_HOURS = 13  # fewer are a day's schedule
USUAL_PERIODS = (12, 24, 36)


class Share(NamedTuple):
    """So many months of a term run concurrently, or consecutively."""

    start: int
    months: float
    concurrent: bool


class Lengths:
    """Every prison length comes out as PRISON, a part or a total; `terms.classify` tells the rest apart.

    `previous` is the defendant's last term before this sentence, which this one may split or total.
    """

    def __init__(self, statement: Statement, previous: Clause | None, pronounces: bool) -> None:
        self.statement, self.previous, self.pronounces = statement, previous, pronounces
        self.clauses: list[Clause] = []
        self.terms: list[Clause] = []
        self.periods: list[Measure] = []
        self.shares: list[Share] = []
        self.unexplained = False
        for measure in statement.measures:
            if measure.unit == MONTHS:
                self._place(measure)
            elif measure.unit == HOURS and self._is_community_service(measure):
                self._add(Kind.COMMUNITY_SERVICE, measure, self._open_noun(measure))

    @property
    def _last_term(self) -> Clause | None:
        return self.terms[-1] if self.terms else self.previous

    def _is_community_service(self, hours: Measure) -> bool:
        named = "community_service" in self.statement.topics or wording.HOURS_OF_SERVICE.match(hours.right)
        return bool(named) and hours.value >= FEWEST_COMMUNITY_HOURS

    def _place(self, length: Measure) -> None:
        counted, opened = self._counted_noun(length), self._open_noun(length)
        if opened and counted and opened.topic != counted.topic:
            opened = None
        if not counted and self._is_period(length, opened):
            self.periods.append(length)
            return
        if self._is_no_punishment(length, opened):
            pass
        elif share := self._share(length, opened, counted):
            self.shares.append(share)
        elif self._is_period_of_rest(length):
            self.periods.append(length)
        elif self._is_part(length, opened):
            self._add(self._kind_of_part(length), length, opened or counted)
        elif noun := opened or counted:
            if noun.topic in TIMED and not self._only_refers_back(length, noun):
                self._add(TIMED[noun.topic], length, noun)
        else:
            self._place_without_noun(length)
        for noun in (counted, opened):
            if noun and noun.topic in TIMED:
                noun.taken = True

    def _is_period(self, length: Measure, opened: Noun | None) -> bool:
        """A deadline, or a length inside a condition: "... that he commit no offence for 3 years"."""
        if wording.DEADLINE.search(length.left):
            return True
        # "The suspended term shall run for three years", once that term has been read.
        if opened and opened.definite and self.previous and self.previous.kind in (Kind.SUSPENDED, *PARTS):
            is_suspended_term = wording.SAYS_CONDITIONAL.search(length.lead) and not self.statement.activation
            if is_suspended_term and length.value in USUAL_PERIODS and not wording.REST_BEFORE.search(length.lead[:12]):
                return True
        opens_item = opened is not None and wording.AND_ALSO.search(self.statement.text, opened.start - 12, opened.start + 1)
        in_condition = self.clauses and wording.STATES_CONDITION.search(length.lead)
        return bool(in_condition) and not opens_item and not wording.IS_CONDITIONAL.match(length.right)

    def _is_no_punishment(self, length: Measure, opened: Noun | None) -> bool:
        """Days in default of a fine, credit for detention, a work schedule, another case's term, a gloss."""
        statement, last, left, right = self.statement, self._last_term, length.left, length.right
        if (
            wording.IN_DEFAULT_AFTER.match(right)
            or (statement.topics & MONEY and wording.IN_DEFAULT_BEFORE.search(left))
            or wording.CREDITED.search(left)
            or wording.OF_DETENTION.match(right)
            or wording.SCHEDULE.match(right)
            or wording.RUNS_WITH.search(left)
        ):
            return True
        if last is None:
            return False
        is_detention = wording.CREDIT.search(length.lead) and length.value < (last.quantity or 0)
        return bool(
            (not statement.activation and wording.IMPOSED_EARLIER.match(right))
            or (length.value == last.quantity and wording.THAT_IS.search(left))
            or (is_detention and not right.startswith(" מאסר") and not wording.SUSPENDED.search(right))
            or (opened and "אסר" in statement.text[opened.start : opened.end].replace("מאסר", "") and not self._is_total(length))
        )

    def _share(self, length: Measure, opened: Noun | None, counted: Noun | None) -> Share | None:
        """Not a term that merely says how it runs: "6 months' imprisonment, consecutive"."""
        last, statement = self._last_term, self.statement
        is_part = wording.PART_AFTER.match(length.right)
        following = next((m.start for m in statement.measures if m.start > length.start), statement.stop)
        cue = wording.OVERLAP_AFTER.match(length.right) or (is_part and wording.OVERLAP.search(statement.text, length.end, following))
        overlap_of = wording.OVERLAP_BEFORE.search(length.left)
        if last is None or not (cue or overlap_of) or wording.TOTAL.search(length.lead):
            return None
        if not (is_part or overlap_of):
            is_divided = wording.PART_BEFORE.search(length.left)
            names_whole = opened and (statement.activation or not opened.definite) and not is_divided
            is_own_term = wording.PER_COUNT.search(length.right[:25]) or (counted and not self.terms and not is_divided)
            is_second_activated = statement.activation and length.left.rstrip().endswith("בן")
            if names_whole or is_own_term or is_second_activated:
                return None
        return Share(length.start, length.value, bool(overlap_of or (cue and cue["concurrent"])))

    def _is_total(self, length: Measure) -> bool:
        last = self._last_term
        concludes = last and wording.SO_HE_SERVES.search(length.lead) and length.value >= (last.quantity or 0) / 2
        is_stated = wording.TOTAL.search(length.lead) or wording.TOTAL_AFTER.match(length.right)
        return bool(last and (concludes or is_stated))

    def _is_period_of_rest(self, length: Measure) -> bool:
        """ "... and the rest suspended for 3 years": the rest needs no length, so this is the condition's."""
        last = self._last_term
        return (
            last is not None
            and last.kind == Kind.SERVED_PART
            and length.value in USUAL_PERIODS
            and wording.REST_SUSPENDED.search(length.lead) is not None
            and not length.right.startswith(" מאסר")
            and not length.left.rstrip().endswith(("תנאי של", "בן"))
        )

    def _is_part(self, length: Measure, opened: Noun | None) -> bool:
        last = self._last_term
        if last is None or (opened and opened.topic != "prison") or self._follows_ban():
            return False
        if last.kind == Kind.SUSPENSION and self.terms:
            return wording.IS_ACTUAL.match(length.right) is not None
        is_marked = wording.PART_AFTER.match(length.right) or wording.PART_BEFORE.search(length.left)
        is_smaller = last.kind == Kind.PRISON and length.value < (last.quantity or 0)
        is_other = self.statement.activation or wording.TOTAL.search(length.lead) or wording.OVERLAP.search(length.lead)
        return is_smaller and bool(is_marked) and not is_other

    def _kind_of_part(self, length: Measure) -> Kind:
        phrase = length.left[-20:] + wording.NEXT_PART.split(length.right)[0]
        suspended = wording.SAYS_CONDITIONAL.search(phrase) and not wording.IS_ACTUAL.match(length.right)
        return Kind.SUSPENSION if suspended else Kind.SERVED_PART

    def _only_refers_back(self, length: Measure, noun: Noun) -> bool:
        """ "The 6 months of the term shall be served at ...", once the term has been read."""
        known = self.previous is not None and self.previous.kind != Kind.ACTIVATED and self.previous.quantity
        adds = self.statement.activation or self._is_total(length) or self.pronounces or wording.SUSPENDED.search(length.right)
        return noun.topic == "prison" and noun.definite and bool(known) and not adds

    def _follows_ban(self) -> bool:
        return bool(self.clauses) and self.clauses[-1].kind == Kind.LICENCE_BAN

    def _place_without_noun(self, length: Measure) -> None:
        statement, last = self.statement, self._last_term
        topics = [noun.topic for noun in statement.nouns if noun.start < length.start]
        topic = topics[-1] if topics else "licence_ban" if statement.topics == {"licence_ban"} else None
        is_total = topic in (None, "prison") and self._is_total(length)
        if topic == "licence_ban" or (self._follows_ban() and not is_total):
            return
        is_term = (
            is_total
            or wording.IS_ACTUAL.match(length.right)
            or wording.IS_CONDITIONAL.match(length.right)
            or (statement.activation and (not self.terms or wording.ANOTHER_TERM.search(length.left)))
            or (last and last.kind == Kind.SERVED_PART and wording.REST_BEFORE.search(length.left))
            or (last and last.kind == Kind.SERVED_PART and wording.SAYS_CONDITIONAL.search(length.right[:28]))
            or (last and last.kind == Kind.PRISON and self.terms and wording.FOR_COUNT.match(length.right) and length.left.endswith(("ו", "-", " ")) and not wording.SUSPENDED.search(statement.words) )
            or (last and last.quantity is None and not self.terms and wording.GIVES_LENGTH.match(statement.words))
        )
        is_period = wording.PERIOD.search(length.left) or statement.text[length.start] == "ל"
        is_other = topic not in (None, "prison") or wording.CREDIT.search(length.lead)
        if is_term or (self.pronounces and not self.clauses and not is_other and not is_period):
            self._add(Kind.PRISON, length, None)
            # "the rest, 2 years, shall be a suspended term": the noun that follows is this length's.
            for noun in statement.nouns:
                noun.taken |= length.end <= noun.start < length.end + 16 and statement.text[noun.start] != "ו"
        else:
            self.periods.append(length)
            explained = is_period or is_other or statement.activation or wording.SUSPENDED.search(statement.words)
            self.unexplained |= bool(self.terms) and length.value >= 1 and not explained

    def _counted_noun(self, length: Measure) -> Noun | None:
        """The noun right after a length: "12 months' imprisonment"."""
        text = self.statement.text
        gap = wording.COUNTED_NOUN.match(text, length.end, self.statement.stop)
        for noun in self.statement.nouns:
            if gap and length.start < noun.start <= gap.end() and noun.topic in TIMED:
                return None if text[noun.start] in "ול" else noun
        return None

    def _open_noun(self, measure: Measure) -> Noun | None:
        """The noun before a measure that still lacks one: "imprisonment for 12 months"."""
        text = self.statement.text
        before = [noun for noun in self.statement.nouns if noun.start < measure.start and noun.topic != "other_money"]
        if not before or before[-1].taken or before[-1].topic in ("life", "death"):
            return None
        noun = before[-1]
        same = [other for other in before[:-1] if other.topic == noun.topic]
        # "the term" and "service work" mean the item that is being read; so does a second word for a ban.
        if noun.topic == "prison" and not noun.definite and not wording.SERVED_AS_WORK.search(text, noun.start, noun.end):
            return noun
        if same and same[-1].taken:
            opens_another = text[noun.start] == "ו" or (self.statement.activation and text[: noun.start].endswith("ואת "))
            return noun if opens_another else None
        while same and not same[-1].taken and same[-1].start > noun.start - NEAR * 2:
            noun.taken, noun = True, same.pop()
        return noun

    def _add(self, kind: Kind, measure: Measure, noun: Noun | None) -> None:
        start = min(measure.start, noun.start) if noun else measure.start
        clause = Clause(kind, start, measure.end, measure.value, doubt=measure.doubt)
        if kind == Kind.PRISON and self._is_total(measure):
            clause.kind = Kind.TOTAL
        if kind in (Kind.PRISON, *PARTS):
            self.terms.append(clause)
        self.clauses.append(clause)
