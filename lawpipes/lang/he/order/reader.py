"""Reads an order sentence by sentence, keeping track of whom each one addresses."""

from typing import NamedTuple

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import MONTHS
from lawpipes.lang.he.order import ledger, parties, table
from lawpipes.lang.he.order.cast import Cast
from lawpipes.lang.he.order.lengths import USUAL_PERIODS, Lengths
from lawpipes.lang.he.order.money import KINDS, read_money
from lawpipes.lang.he.order.overlap import apply_overlap
from lawpipes.lang.he.order.parties import EVERYONE, UNNAMED, Mention, Names
from lawpipes.lang.he.order.statement import NEAR, Measure, Statement
from lawpipes.lang.he.order.terms import START, read_terms, suspended_share
from lawpipes.lang.he.order.voice import doubt_mentions
from lawpipes.lang.he.order.wording import asides, earlier, items, suspension
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

SERVED = (Kind.PRISON, Kind.SERVED_PART, Kind.ACTIVATED, Kind.TOTAL)
TERMS = (*SERVED, Kind.SUSPENDED, Kind.SUSPENSION)
# A sentence refers no further back than this many items, which keeps time linear.
RECENT = 60


class Read(NamedTuple):
    clauses: list[Clause]
    doubts: list[str]
    promised: list[Clause]  # punishment words that got no quantity


NOTHING = Read([], [], [])


class OrderReader:
    def __init__(self, cast: Cast, on_appeal: bool = False) -> None:
        self.text, self._cast = cast.text, cast
        self.on_appeal = on_appeal  # the sentence that resentences recounts the court below as well
        self.clauses: list[Clause] = []
        self._addressee: Names = UNNAMED
        self._group: Names = UNNAMED  # whom the last heading or announcement named
        self._topic: str | None = None  # the kind of sum that the last heading announced
        self._heading: Statement | None = None  # one that announced terms, and left their lengths to a list
        self._last: Clause | None = None  # the last item of the sentence before
        self._hanging: int | None = None  # where that sentence starts, if it only recalls a suspended term
        self._table_end = 0

    def address(self, names: Names) -> None:
        self._addressee = self._group = names
        self._topic, self._last = None, None

    def begin_list(self) -> None:
        """A list stands by itself: its items neither repeat nor split what came before."""
        self.address(UNNAMED if self._items_of(self._addressee) else self._addressee)
        self.clauses = []

    def read_heading(self, start: int, end: int) -> None:
        if names := self._cast.heading(start, end):
            self.address(names)

    def read(self, start: int, end: int, verb: int | None = None, vouched: bool = False) -> Read:
        """One sentence. It is read from its sentencing `verb` on, if it has one."""
        if self.on_appeal or self.text.find("; ", start, end) < 0:
            return self._read_statement(start, end, verb, vouched)
        cuts = [cut.end() for cut in items.NEXT_ITEM.finditer(self.text, verb or start, end)]
        reads = [self._read_statement(start, cuts[0] - 1 if cuts else end, verb, vouched)]
        for cut, following in zip(cuts, [*cuts[1:], end + 1], strict=False):
            reads.append(self._read_statement(cut, following - 1))
        return Read(*([each for part in parts for each in part] for parts in zip(*reads, strict=True)))

    def _read_statement(self, start: int, end: int, verb: int | None = None, vouched: bool = False) -> Read:
        if header := table.HEADER.match(self.text, start):
            rows, self._table_end = table.read_table(self.text, header)
            self.clauses += rows
            self.address((EVERYONE,))
            return Read(rows, [table.MISFIT] * any(cell.quantity is None for cell in rows), [])
        if start < self._table_end:
            return NOTHING
        pronounces = verb is not None
        plan = None if pronounces else asides.PAYMENT_PLAN.match(self.text, start, end)
        if plan or not (pronounces or items.MAY_ORDER.search(self.text, start, end)):
            self.read_heading(start, end)
            paid = plan and plan.lastgroup
            return Read([], [], [Clause(Kind(paid), start, end, who=self._addressee)]) if paid else NOTHING
        grounds = None if pronounces or self.on_appeal else asides.GROUNDS_FIRST.match(self.text, start, end)
        statement = Statement(self.text, grounds.end() if grounds else start if verb is None else verb, end)
        if statement.activation and not statement.measures and self._hanging is not None:
            statement = Statement(self.text, self._hanging, end)  # "I activate it"
        named = self._named_in(statement, start, pronounces)
        heading = self._heading_over(statement, named)
        opens_with_name = named and named[0].start < statement.first_cue
        so_far = self._items_of(named[0].names if opens_with_name else self._addressee)
        found: list[Clause] = []
        doubts: list[str] = []
        promised: list[Clause] = []
        if vouched or (self.on_appeal and pronounces) or statement.is_operative(pronounces):
            found, doubts = self._read_items(statement, so_far, pronounces, heading)
            promised = ledger.promises(statement, found)
            if found and not self.on_appeal:
                doubt_mentions(statement, found, pronounces or vouched)
        self._hanging = None
        if statement.measures and statement.nouns and not found:
            promised += ledger.passed_over(statement) if so_far and not self.on_appeal else []
            self._hanging = start if earlier.HANGS_OVER.search(statement.words) else None
        if found:
            doubts += ledger.doubts_of_scope(statement) if named else []
            self._assign(found, named, statement)
            self.clauses += found
            self._last = found[-1]
        else:
            # The rest of a split term may come some sentences later.
            self._last = self._last if self._last and self._last.kind == Kind.SERVED_PART else None
            if not pronounces:
                self.read_heading(start, end)
            elif (colon := self.text.rfind(": ", statement.start, end)) > 0:
                self.read_heading(colon + 2, end)
        is_about_all = bool(named and (opens_with_name or not found) and named[0].names == (EVERYONE,))
        if not (found or named) and items.THE_TERMS.match(statement.words):
            is_about_all = len(of_kind(so_far, *SERVED)) == 1
        _mark_service_work(statement, found, self.clauses[-RECENT:] if is_about_all else so_far)
        for item in promised:
            item.who = next((m.names for m in reversed(named) if m.start < item.start), self._addressee)
        if statement.rest:
            rest = self._read_statement(*statement.rest)
            return Read(found + rest.clauses, doubts + rest.doubts, promised + rest.promised)
        return Read(found, doubts, promised)

    def _named_in(self, statement: Statement, start: int, pronounces: bool) -> list[Mention]:
        """Those whom the sentence's items may be for. Its verb may address someone from here on."""
        mentions = self._cast.mentions(max(start, statement.start - 300), statement.stop)
        if pronounces and (names := parties.addressee_of_verb(statement, mentions, self._addressee)):
            self.address(names)
        named = parties.find_addressed(self.text, mentions, start, statement.stop)
        if pronounces and any(
            not m.names and statement.start < m.start < statement.first_cue for m in mentions
        ):
            # "The defendant" is one, so the several named before the verb are only compared with him.
            return [m for m in named if m.start > statement.start or len(m.names) == 1]
        return named

    def _heading_over(self, statement: Statement, named: list[Mention]) -> Statement | None:
        """Under "suspended terms:" come the defendants' lengths, and under "I activate:" the cases'."""
        heading = self._heading
        if statement.leads_on and len(statement.measures) == 1 and _is_period(statement.measures[0]):
            statement.measures.clear()
        if not statement.measures:
            if statement.nouns:
                self._heading = statement if statement.topics == {"prison"} and statement.leads_on else None
            return None
        if heading and heading.activation:
            is_listed = earlier.EARLIER_TERM.search(statement.words)
            if (
                is_listed
                and statement.topics <= {"prison"}
                and not suspension.STATES_CONDITION.search(statement.words)
            ):
                statement.activation = statement.activation or heading.activation
                return None
        elif heading and statement.topics <= {"prison"}:
            is_for_count = not statement.nouns and items.FOR_COUNT.match(statement.measures[0].right)
            if named or is_for_count or "condition" in statement.cues:
                return heading
        self._heading = None
        return None

    def _read_items(
        self, statement: Statement, so_far: list[Clause], pronounces: bool, heading: Statement | None
    ) -> tuple[list[Clause], list[str]]:
        previous = next((clause for clause in reversed(so_far) if clause.kind in TERMS), None)
        lengths = Lengths(statement, previous, pronounces or heading is not None)
        terms, sums = read_terms(lengths), read_money(statement, so_far, self._topic)
        if heading and suspension.SAYS_CONDITIONAL.search(heading.words) and "בפועל" not in heading.words:
            for term in of_kind(terms, Kind.PRISON):
                term.kind = Kind.SUSPENDED
        if self._last:
            terms = _qualify(self._last, statement, terms)
        apply_overlap(statement, terms, so_far, lengths.shares)
        if announced := statement.leads_on and [
            noun.topic for noun in statement.nouns if noun.topic in KINDS
        ]:
            self._topic = announced[-1]
        elif terms or statement.nouns:
            self._topic = None
        found = sorted(terms + sums, key=START) if sums else terms
        return found, ledger.unexplained(statement, lengths, found)

    def _items_of(self, names: Names) -> list[Clause]:
        wanted = {*names, EVERYONE}
        return [clause for clause in self.clauses[-RECENT:] if not wanted.isdisjoint(clause.who)]

    def _assign(self, found: list[Clause], named: list[Mention], statement: Statement) -> None:
        is_joint = parties.is_joint(self._group)
        if not (named or is_joint):
            for clause in found:
                clause.who = self._addressee
            return
        if (
            len(self._group) < 3
            and "שלושתם" in self.text[max(0, statement.start - NEAR // 2) : statement.stop]
        ):
            self._group = (EVERYONE,)  # "all three" are more than the last heading named
        addressees, are_named_after = parties.addressees_of_items(statement, found, named)
        for clause, names in zip(found, addressees, strict=True):
            is_plural = not names and parties.THEY_OFFEND.search(self.text, clause.start, clause.end)
            is_for_all = is_joint and (names == (EVERYONE,) or is_plural)
            clause.who = self._group if is_for_all else names or self._addressee
            if not names and is_joint and parties.closes_with_each(self.text, clause):
                clause.who = self._group
        # Under a heading for several, a sentence about one of them does not end their joint list.
        in_joint_list = is_joint and any(clause.who == self._group for clause in self.clauses[-RECENT:])
        if not (are_named_after or in_joint_list):
            names_several = any(clause.who != found[0].who for clause in found)
            if names_several and is_joint and not set(found[-1].who) <= set(self._group):
                self._group = (EVERYONE,)
            self._addressee = self._group if is_joint and names_several else found[-1].who


def _is_period(length: Measure) -> bool:
    """As in "suspended terms, for three years, as follows"."""
    return length.value in USUAL_PERIODS[1:] and suspension.FOR_PERIOD_ALONE.search(length.lead) is not None


def _qualify(last: Clause, statement: Statement, terms: list[Clause]) -> list[Clause]:
    """Applies what a sentence adds to the item before it, and gives the terms that remain its own."""
    words = statement.words
    if terms:
        lacks_length = last.kind in SERVED and last.quantity is None
        if (
            lacks_length
            and earlier.GIVES_LENGTH.match(words)
            and not suspension.STATES_CONDITION.search(words)
        ):
            last.quantity, last.end = terms[0].quantity, terms[0].end
            return terms[1:]
        return terms
    if last.kind == Kind.SERVED_PART and suspension.REST_SUSPENDED.search(words):
        return [Clause(Kind.SUSPENDED, statement.start, statement.end)]
    is_actual = "בפועל" in statement.text[last.start : last.end]
    if last.kind == Kind.PRISON and last.quantity and not is_actual and (share := suspended_share(words)):
        return [Clause(Kind.SUSPENSION, statement.start, statement.end, last.quantity * share)]
    if last.kind == Kind.PRISON and not is_actual and suspension.SUSPENDS_LAST_TERM.match(words):
        last.kind, last.end = Kind.SUSPENDED, statement.end
    if last.kind == Kind.SUSPENDED and last.period is None and suspension.STATES_CONDITION.search(words):
        last.period = next((measure.value for measure in statement.measures if measure.unit == MONTHS), None)
    return []


def _mark_service_work(statement: Statement, found: list[Clause], so_far: list[Clause]) -> None:
    words = statement.words
    if not ("עבוד" in words or "עבדות" in words or '"ש' in words) or not items.SERVED_AS_WORK.search(
        asides.INSTEAD_OF_TERM.sub("", words)
    ):
        return
    if items.NOT_AS_WORK.search(words):
        return
    served = of_kind(found, *SERVED) or (of_kind(so_far, *SERVED) if items.SERVES.search(words) else [])
    if len({clause.who for clause in of_kind(found, *SERVED)}) > 1:
        served = [
            clause
            for clause in served
            if items.SERVED_AS_WORK.search(statement.text, clause.start, clause.end)
        ]
    for clause in served:
        clause.service_work = True
