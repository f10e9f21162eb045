"""Gives each length of time in one sentence of an order to the item that it belongs to."""

from typing import NamedTuple

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import HOURS, MONTHS, SHEKELS
from lawpipes.lang.he.order.statement import Measure, Noun, Statement
from lawpipes.lang.he.order.wording import asides, earlier, items, suspension
from lawpipes.records import Kind

TIMED = {"prison": Kind.PRISON, "licence_ban": Kind.LICENCE_BAN, "supervision": Kind.SUPERVISION}
PARTS = (Kind.SERVED_PART, Kind.SUSPENSION)
FEWEST_COMMUNITY_HOURS = 13  # fewer are a day's schedule
USUAL_PERIODS = (12, 24, 36)  # a condition runs one to three years (Penal Law, section 52)
# About three words.
ADJACENT = 20


class Share(NamedTuple):
    """So many months of a term run concurrently, or consecutively."""

    start: int
    months: float
    concurrent: bool


class Lengths:
    """Every prison length comes out as PRISON, a part or a total; `terms` tells the other kinds apart.

    `previous` is the defendant's last term before this sentence, which this one may split or total.
    """

    def __init__(self, statement: Statement, previous: Clause | None, pronounces: bool) -> None:
        self.statement, self.previous, self.pronounces = statement, previous, pronounces
        self.clauses: list[Clause] = []
        self.terms: list[Clause] = []
        self.periods: list[Measure] = []
        self.shares: list[Share] = []
        self.unexplained = False
        self._last = previous
        for measure in statement.measures:
            if measure.unit == MONTHS:
                self._place(measure)
            elif measure.unit == HOURS and self._is_community_service(measure):
                noun = statement.noun_before(measure)
                self._add(Kind.COMMUNITY_SERVICE, measure, noun)
                if noun and noun.topic == "community_service":
                    noun.taken = True

    def _is_community_service(self, hours: Measure) -> bool:
        named = "community_service" in self.statement.topics or items.HOURS_OF_SERVICE.match(hours.right)
        return bool(named) and hours.value >= FEWEST_COMMUNITY_HOURS

    def _place(self, length: Measure) -> None:
        counted, opened = self.statement.noun_after(length), self.statement.noun_before(length)
        counted = counted if counted and counted.topic in TIMED else None
        opened = None if opened and counted and opened.topic != counted.topic else opened
        if opened and counted and self.statement.leaves_activation(length):
            opened = None
        if opened and self._follows_ban() and self.statement.text.endswith("מאסרו", 0, opened.end):
            opened = None  # the ban runs from the end of "his imprisonment"
        if not counted and self._is_lesser_condition(length):
            self.clauses.append(Clause(Kind.SUSPENDED, length.start, length.end, length.value))
            return
        if not (counted or opened) and self._is_parallel(length):
            self._add_parallel(length)
            return
        if not counted and self._is_period(length, opened):
            self.periods.append(length)
            return
        if self._is_aside(length) or self._is_no_new_term(length, opened):
            pass
        elif share := self._share(length, opened, counted):
            self.shares.append(share)
        elif self._is_period_of_rest(length):
            self.periods.append(length)
        elif self._is_part(length, opened):
            self._add(_kind_of_part(length), length, opened or counted)
        elif not (noun := opened or counted):
            self._place_without_noun(length)
        elif noun.topic in TIMED and not self._refers_back(length, noun):
            self._share_with_ban(length, noun)
            self._add(TIMED[noun.topic], length, noun)
        for noun in (counted, opened):
            if noun and noun.topic in TIMED:
                noun.taken = True

    def _share_with_ban(self, length: Measure, noun: Noun) -> None:
        """As in "a suspended term and a suspended ban of 6 months"."""
        both = noun.topic == "licence_ban" and suspension.TERM_AND_BAN.search(length.lead)
        if both and not self.clauses:
            start = length.start - len(length.lead) + both.start()
            self.clauses.append(Clause(Kind.SUSPENDED, start, length.end, length.value))

    def _follows(self, *kinds: Kind) -> bool:
        return self._last is not None and self._last.kind in kinds

    @property
    def _last_months(self) -> float:
        return (self._last and self._last.quantity) or 0

    def _follows_ban(self) -> bool:
        return bool(self.clauses) and self.clauses[-1].kind == Kind.LICENCE_BAN

    def _is_lesser_condition(self, length: Measure) -> bool:
        """A second suspended term, which has no noun. No condition runs for less than a year."""
        statement = self.statement
        if not self._last or statement.activation or length.value in USUAL_PERIODS[1:]:
            return False
        is_second = (
            self.terms
            and length.value < USUAL_PERIODS[0]
            and statement.topics == {"prison"}
            and "עבור " in statement.text[self.terms[-1].end : length.start]  # the first has its condition
            and suspension.STATES_CONDITION.search(length.right)
            and not asides.DEADLINE.search(length.left)
            and statement.nouns[-1].taken
        )
        return bool(is_second or suspension.SHALL_BE_SUSPENDED.search(length.left))

    def _is_parallel(self, length: Measure) -> bool:
        """It shares the noun of the term before it: "terms of 8 and of 4 months"."""
        statement = self.statement
        is_plain = self._follows(Kind.PRISON) and not (
            statement.activation or statement.extension or statement.tells_overlap
        )
        is_listed = (
            length.lead == ", " and statement.text[length.start - 3].isdigit()
        )  # "24, 18 and 9 months"
        return bool(
            self.terms
            and is_plain
            and (
                is_listed
                or items.FOR_DEFENDANT.match(length.right)
                or items.LEADS_TO_PARALLEL.search(length.lead)
            )
            and not earlier.HANGS_OVER.search(statement.words)
        )

    def _add_parallel(self, length: Measure) -> None:
        statement, first = self.statement, self.terms[-1]
        if suspension.SAYS_CONDITIONAL.search(statement.text, first.start, length.start):
            self.clauses.append(Clause(Kind.SUSPENDED, length.start, length.end, length.value))
        else:
            self._add(Kind.PRISON, length, None)

    def _is_period(self, length: Measure, opened: Noun | None) -> bool:
        """A deadline, or how long a condition runs."""
        if asides.DEADLINE.search(length.left):
            return True
        if not self.clauses:
            # "The suspended term shall run for three years", once that term has been read.
            refers_back = opened and opened.definite and self._follows(Kind.SUSPENDED, *PARTS)
            is_usual = length.value in USUAL_PERIODS and not self.statement.activation
            return bool(refers_back and is_usual and suspension.SAYS_CONDITIONAL.search(length.lead))
        # "... that he commit no offence for 3 years"
        opens_item = opened and (
            items.AND_ALSO.search(self.statement.text, opened.start - 12, opened.start + 1)
            or (opened.topic == "prison" and self.statement.is_further_item(opened))
        )
        in_condition = suspension.STATES_CONDITION.search(length.lead)
        return bool(in_condition and not opens_item and not suspension.IS_CONDITIONAL.match(length.right))

    def _is_period_of_rest(self, length: Measure) -> bool:
        """The rest of a split term needs no length, so in "the rest suspended for 3 years" it is a period."""
        if "split" not in self.statement.cues:
            return False
        is_own_length = length.right.startswith(" מאסר") or length.left.rstrip().endswith(("תנאי של", "בן"))
        is_usual = self._follows(Kind.SERVED_PART) and length.value in USUAL_PERIODS and not is_own_length
        return is_usual and suspension.REST_SUSPENDED.search(length.lead) is not None

    def _is_aside(self, length: Measure) -> bool:
        """Days in default of a fine, credit for detention, a schedule, a maximum, the term this one joins."""
        left, statement = length.left, self.statement
        if (
            asides.NO_TERM_AFTER.match(length.right)
            or (statement.tells_overlap and asides.RUNS_WITH.search(left))
            or asides.UP_TO.search(left)
            or ("עונש" in left and asides.STATUTORY.search(left))
        ):
            return True
        follows_money = statement.measures[0].unit == SHEKELS or (
            not statement.topics.isdisjoint(items.MONEY)
            and any(noun.topic in items.MONEY and noun.start < length.end for noun in statement.nouns)
        )
        is_in_default = (follows_money and asides.IN_DEFAULT_BEFORE.search(left)) or (
            "קנס" in left and asides.INSTEAD_OF_FINE.search(left) and not self.pronounces
        )
        if is_in_default or ("deduction" in statement.cues and asides.CREDITED.search(left)):
            return not _is_own_item(length)
        return bool(
            ("בין" in left and asides.BOUND_OF_RANGE.search(left))
            or (self.terms and asides.CARRIES.search(left))
        )

    def _is_no_new_term(self, length: Measure, opened: Noun | None) -> bool:
        """After a term: another case's, the same in other words, days held, or jail on default."""
        if self._last is None:
            return False
        last_months = self._last_months
        is_added = (
            self.terms and self.statement.tells_overlap and suspension.CONDITIONAL_BEFORE.search(length.left)
        )
        return bool(
            (not (self.statement.activation or is_added) and asides.IMPOSED_EARLIER.match(length.right))
            or (length.value == last_months and asides.THAT_IS.search(length.left))
            or (
                length.value < last_months
                and (self._is_credit(length, opened) or self._is_net_of_credit(length))
            )
            or (opened and opened.is_verb and not self._is_total(length))
        )

    def _is_credit(self, length: Measure, opened: Noun | None) -> bool:
        """After talk of detention, and not worded as an item."""
        if not asides.CREDIT.search(length.lead) or length.right.startswith(" מאסר"):
            return False
        follows_noun = opened or self.statement.activation
        return not (
            suspension.SUSPENDED.search(length.right)
            or (follows_noun and suspension.SAYS_CONDITIONAL.search(length.left))
        )

    def _is_net_of_credit(self, length: Measure) -> bool:
        """What is left to serve: "less a month in detention, so 4 months in all"."""
        statement = self.statement
        is_credited = "deduction" in statement.cues and asides.DEDUCTS.search(
            statement.text, statement.start, length.start
        )
        return bool(is_credited and self._follows(Kind.PRISON) and earlier.TOTAL.search(length.lead))

    def _share(self, length: Measure, opened: Noun | None, counted: Noun | None) -> Share | None:
        """Not a term that merely says how it runs: "6 months' imprisonment, consecutive"."""
        statement = self.statement
        if self._last is None or not statement.tells_overlap or earlier.TOTAL.search(length.lead):
            return None
        if earlier.OVERLAP_BEFORE.search(length.left):
            return Share(length.start, length.value, concurrent=True)
        overlap = earlier.OVERLAP_AFTER.match(length.right)
        if self._says_of_which(length):
            following = next((m.start for m in statement.measures if m.start > length.start), statement.stop)
            overlap = overlap or earlier.OVERLAP.search(statement.text, length.end, following)
        elif self._is_whole_term(length, opened, counted):
            return None
        return overlap and Share(length.start, length.value, bool(overlap["concurrent"]))

    def _says_of_which(self, length: Measure) -> bool:
        """As in "8 months of them"; not where the part's own length follows, as in "of them, a year"."""
        words = suspension.PART_AFTER.match(length.right)
        return bool(words and all(each.start != length.end + words.end() for each in self.statement.measures))

    def _is_whole_term(self, length: Measure, opened: Noun | None, counted: Noun | None) -> bool:
        activation = self.statement.activation
        # "terms of 10 and 5 months"
        shares_unit = self.statement.text[length.start - len(length.lead) - 1].isdigit()
        is_second = shares_unit or earlier.WITH_EACH_OTHER.search(length.right, 0, ADJACENT)
        is_paired = is_second and length.lead.strip(" -") == "ו"
        has_own_noun = (opened and (activation or not opened.definite)) or (
            counted and not (activation and self.terms)
        )
        return bool(
            (has_own_noun and not suspension.PART_BEFORE.search(length.left))
            or items.PER_COUNT.search(length.right, 0, ADJACENT)
            or (counted and earlier.IMPOSES.search(length.lead))
            or (activation and (length.left.rstrip().endswith(("בן", "ושל")) or is_paired))
        )

    def _follows_unmeasured_term(self) -> bool:
        """As in "a term, and the activation of a suspended one, in all 6 months"."""
        statement, verb = self.statement, self.statement.activation
        lead = statement.text[statement.start : verb.start()] if verb else ""
        return "מאסר" in lead and not suspension.SAYS_CONDITIONAL.search(lead)

    def _is_total(self, length: Measure) -> bool:
        if not (self._last or self._follows_unmeasured_term()):
            return False
        # "20 months (26 with the activated term)"
        exceeds = bool(self.terms) and length.value > self._last_months
        if exceeds and earlier.INCLUDES_AFTER.match(length.right):
            return True
        includes = earlier.INCLUDES.search(length.lead) if "inclusion" in self.statement.cues else None
        if (includes and not exceeds) or earlier.FURTHER.match(length.right):
            return False
        if exceeds and self.statement.activation and earlier.TO_SERVE.search(length.lead):
            return True
        is_named = earlier.TOTAL.search(length.lead, includes.end() if includes else 0)
        concludes = length.value >= self._last_months / 2 and earlier.SO_HE_SERVES.search(length.lead)
        return bool(concludes or is_named or earlier.TOTAL_AFTER.match(length.right))

    def _is_part(self, length: Measure, opened: Noun | None) -> bool:
        if (opened and opened.topic != "prison") or self._follows_ban():
            return False
        verb = self.statement.activation
        if verb and not (self.terms and length.end < verb.start() and self.statement.goes_on_to_activate):
            return False
        if self._follows(Kind.SUSPENSION) and self.terms:
            return suspension.IS_ACTUAL.match(length.right) is not None
        if not self._follows(Kind.PRISON) or length.value >= self._last_months:
            return False
        is_rest = suspension.REST_BEFORE.search(length.left) and suspension.IS_CONDITIONAL.match(length.right)
        # "5 years - 3 actual and the rest suspended"
        leaves_rest = (
            len(length.lead) < ADJACENT
            and suspension.IS_ACTUAL.match(length.right)
            and suspension.REST_SUSPENDED.search(
                self.statement.text, length.end, self.statement.stop + ADJACENT + 8
            )
        )
        is_marked = (
            is_rest
            or (self.terms and leaves_rest)
            or self._says_of_which(length)
            or suspension.PART_BEFORE.search(length.left)
        )
        return bool(is_marked) and not (
            earlier.TOTAL.search(length.lead) or earlier.OVERLAP.search(length.lead)
        )

    def _refers_back(self, length: Measure, noun: Noun) -> bool:
        """Once a term has been read: "the 6 months of the term shall be served at ..."."""
        is_known = self.previous and self.previous.quantity and self.previous.kind != Kind.ACTIVATED
        if not (is_known and noun.topic == "prison" and noun.definite):
            return False
        is_new = self.pronounces or self.statement.activation or suspension.SUSPENDED.search(length.right)
        return not (is_new or self._is_total(length))

    def _place_without_noun(self, length: Measure) -> None:
        statement = self.statement
        topics = [noun.topic for noun in statement.nouns if noun.start < length.start]
        topic = topics[-1] if topics else "licence_ban" if statement.topics == {"licence_ban"} else "prison"
        is_total = topic == "prison" and self._is_total(length)
        if topic == "licence_ban" or (self._follows_ban() and not is_total):
            return
        is_period = suspension.PERIOD.search(length.left) or statement.text[length.start] == "ל"
        is_period = is_period and not earlier.CHANGED_TO.search(length.left)
        is_explained = is_period or topic != "prison" or asides.CREDIT.search(length.lead)
        if is_total or self._is_term(length) or (self.pronounces and not (self.clauses or is_explained)):
            self._add(Kind.PRISON, length, None)
            # "the rest, 2 years, shall be a suspended term": the noun that follows is this length's.
            for noun in statement.nouns:
                is_further = statement.is_further_item(noun) if is_total else noun.is_joined
                noun.taken |= length.end <= noun.start < length.end + ADJACENT and not is_further
            return
        self.periods.append(length)
        # "5 months of" wants a noun, so that noun is misspelt.
        if items.COUNTS_NOUN.search(statement.text, length.start, length.end) and not self.clauses:
            self.unexplained |= len(length.lead) < 2 * ADJACENT and not (
                statement.tells_overlap and self._last
            )
        self.unexplained |= (
            not (statement.nouns or self._last) and items.LACKS_NOUN.match(length.lead) is not None
        )
        if (
            self.terms
            and length.value >= 1
            and topic == "prison"
            and not (statement.activation or statement.extension)
        ):
            # Only a condition has a period, and none runs for less than a year.
            may_be_period = suspension.SUSPENDED.search(statement.words) and length.value >= USUAL_PERIODS[0]
            self.unexplained |= not (may_be_period or asides.CREDIT.search(length.lead))

    def _is_term(self, length: Measure) -> bool:
        """Whether a length without a noun is a prison term all the same."""
        statement, right = self.statement, length.right
        if suspension.IS_ACTUAL.match(right) or suspension.IS_CONDITIONAL.match(right):
            return True
        if activation := statement.activation:
            is_first = not any(term.start > activation.start() for term in self.terms) and (
                not self.terms or length.start > activation.start()
            )
            if is_first or earlier.ANOTHER_TERM.search(length.left) or earlier.INCLUDES.search(length.left):
                return True
        if self._follows(Kind.SERVED_PART):
            is_conditional = suspension.SAYS_CONDITIONAL.search(right, 0, ADJACENT + 8)
            return bool(is_conditional or suspension.REST_BEFORE.search(length.left))
        if self.terms:
            return bool(items.FOR_COUNT.match(right)) and not suspension.SUSPENDED.search(statement.words)
        if self._last is None:
            return items.DEFENDANT_SERVES.search(length.left) is not None
        if self._follows(Kind.PRISON) and items.COUNT_AS_LABEL.fullmatch(length.lead):
            return True
        lacks_length = self._follows(Kind.PRISON, Kind.ACTIVATED) and not self._last_months
        return lacks_length and earlier.GIVES_LENGTH.match(statement.words) is not None

    def _add(self, kind: Kind, measure: Measure, noun: Noun | None) -> None:
        start = min(measure.start, noun.start) if noun else measure.start
        is_total = kind == Kind.PRISON and self._is_total(measure)
        clause = Clause(
            Kind.TOTAL if is_total else kind, start, measure.end, measure.value, doubt=measure.doubt
        )
        self.clauses.append(clause)
        if kind in (Kind.PRISON, *PARTS):
            self.terms.append(clause)
            self._last = clause


def _is_own_item(length: Measure) -> bool:
    """Days held, or days in default, are neither suspended nor a ban, whatever comes before them."""
    return bool(
        suspension.IS_CONDITIONAL.match(length.right)
        or suspension.CONDITIONAL_BEFORE.search(length.left)
        or length.right.startswith(" פסיל")
    )


def _kind_of_part(length: Measure) -> Kind:
    phrase = length.left[-ADJACENT:] + suspension.NEXT_PART.split(length.right)[0]
    is_suspended = suspension.SAYS_CONDITIONAL.search(phrase) and not suspension.IS_ACTUAL.match(length.right)
    return Kind.SUSPENSION if is_suspended else Kind.SERVED_PART
