"""The lengths of time in one sentence of an order: which item each belongs to, and what kind it is."""

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.number_words import HOURS, MONTHS
from lawpipes.lang.he.statement import NEAR, Noun, Statement
from lawpipes.records import Kind

TIMED = ("prison", "licence_ban", "supervision", "community_service", "bond", "fine", "restitution")
LISTED = {"prison": Kind.PRISON, "licence_ban": Kind.LICENCE_BAN, "supervision": Kind.SUPERVISION}
PARTS = (Kind.SERVED_PART, Kind.SUSPENSION)
FEWEST_COMMUNITY_HOURS = 13  # fewer are a day's schedule
SHORTEST_PERIOD = 12  # a condition runs one to three years (Penal Law, section 52)
LONGEST_PERIOD = 36
INCONSISTENT = "a number and its repetition in words differ"
UNEXPLAINED = "a length of time in the order is unexplained"


class TermReader:
    """`previous` is the defendant's last term before this sentence, which this one may split or total."""

    def __init__(self, statement: Statement, previous: Clause | None, pronounces: bool) -> None:
        self.statement, self.text = statement, statement.text
        self.previous = previous
        self.pronounces = pronounces
        self.clauses: list[Clause] = []
        self.overlaps: list[tuple[int, float, bool]] = []  # where, how many months, whether concurrent
        self.doubts: list[str] = []
        self._lengths: list[tuple[Clause, int]] = []  # each prison clause and where its length ends
        self._periods: list[tuple[int, float]] = []
        self._activation = wording.ACTIVATES.search(self.text, statement.start, statement.stop)
        self._extension = wording.EXTENDS.search(self.text, statement.start, statement.stop)

    def read(self) -> list[Clause]:
        size = 1.0
        for index, quantity in enumerate(self.statement.quantities):
            if quantity.unit == MONTHS:
                self._read_length(index, quantity.value)
                size = 12 if "שנ" in self.text[quantity.end - 6 : quantity.end] else 1
            elif quantity.unit == HOURS:
                self._read_hours(index)
            elif quantity.unit is None and self._is_bare_length(index):
                self._read_length(index, quantity.value * size)
        self._read_nouns_without_length()
        self.clauses.sort(key=lambda clause: clause.start)
        self._bound_and_classify()
        return self.clauses

    def _is_bare_length(self, index: int) -> bool:
        """A number that leaves its unit to the one before: "30 months, of which 18 actual"."""
        right = self.statement.right_of(index)
        return bool(self._last_term()) and bool(
            wording.IS_ACTUAL.match(right)
            or wording.IS_CONDITIONAL.match(right)
            or wording.PART_AFTER.match(right)
            or (wording.OVERLAP_AFTER.match(right) and self.statement.quantities[index].value < 60)
        ) and not self.statement.near_left_of(index).rstrip().endswith(("נאשם", "סעיף", "מס'"))

    def _last_term(self) -> Clause | None:
        return self._lengths[-1][0] if self._lengths else self.previous

    def _read_hours(self, index: int) -> None:
        hours = self.statement.quantities[index]
        topics = {noun.topic for noun in self.statement.nouns}
        right = self.statement.right_of(index)
        is_service = "community_service" in topics or right.startswith((" שירות", " שרות", " עבוד"))
        if hours.value >= FEWEST_COMMUNITY_HOURS and is_service:
            self._add(Kind.COMMUNITY_SERVICE, index, hours.value, self._open_noun(hours.start))

    def _read_length(self, index: int, months: float) -> None:
        statement = self.statement
        quantity = statement.quantities[index]
        left, right = statement.near_left_of(index), statement.right_of(index)
        prefixed = left + self.text[quantity.start] if self.text[quantity.start] in "ול" else left
        counted, opened = self._counted_noun(quantity.end), self._open_noun(quantity.start)
        if self._is_no_punishment(left, right):
            for noun in filter(None, (counted, opened if opened and opened.topic == "prison" else None)):
                noun.taken = True
        elif wording.DEADLINE.search(left) and not counted:
            self._periods.append((quantity.start, months))
        elif self._is_overlap(index, opened) and (overlap := self._overlap_cue(left, right)) is not None:
            self.overlaps.append((quantity.start, months, overlap))
            if counted:
                counted.taken = True
        elif self._is_part(left, right, opened):
            kind = Kind.SUSPENSION if wording.SAYS_CONDITIONAL.search(self._phrase(index)) else Kind.SERVED_PART
            self._add(kind, index, months, counted)
        elif noun := counted or opened:
            if counted and opened and opened.topic == counted.topic:
                opened.taken = True
                self._add_listed(index, months, opened)
                counted.taken = True
            else:
                self._add_listed(index, months, noun)
        else:
            self._read_length_without_noun(index, months, prefixed, right)

    def _is_no_punishment(self, left: str, right: str) -> bool:
        about_money = any(noun.topic in ("fine", "bond", "restitution") for noun in self.statement.nouns)
        return bool(
            wording.IN_DEFAULT_AFTER.match(right)
            or (about_money and wording.IN_DEFAULT_BEFORE.search(left))
            or wording.CREDITED.search(left)
            or (wording.SCHEDULE.match(right) and "שבוע" in right)
            or right.startswith((" מעצר", " המעצר"))
        )

    def _is_overlap(self, index: int, opened: Noun | None) -> bool:
        """Whether a length can be the share of an earlier-named term that overlaps."""
        last = self._last_term()
        if last is None or (opened and not opened.definite and opened.topic == "prison"):
            return False
        if not self._lengths and self._activation and last.kind != Kind.ACTIVATED and opened:
            return False
        if wording.TOTAL.search(self.statement.left_of(index)):
            return False
        quantity = self.statement.quantities[index]
        opens_sentence = not self._lengths and quantity.start - self.statement.start < 6
        return not (opens_sentence and last.kind != Kind.ACTIVATED) and not (
            opened and self._activation and wording.EARLIER_TERM.search(self.statement.left_of(index))
            and not wording.PART_BEFORE.search(self.statement.near_left_of(index))
        )

    @staticmethod
    def _overlap_cue(left: str, right: str) -> bool | None:
        if wording.OVERLAP_BEFORE.search(left):
            return True
        cue = wording.OVERLAP_AFTER.match(right)
        return cue and bool(cue["concurrent"])

    def _is_part(self, left: str, right: str, opened: Noun | None) -> bool:
        last = self._last_term()
        if last is None or last.kind not in (Kind.PRISON, *PARTS) or (opened and opened.topic != "prison"):
            return False
        if last.kind == Kind.SUSPENSION and self._lengths:
            return bool(wording.IS_ACTUAL.match(right))
        return last.kind == Kind.PRISON and not wording.TOTAL.search(left) and bool(
            wording.PART_AFTER.match(right)
            or (wording.PART_BEFORE.search(left) and not wording.CREDIT.search(right[:20].split("בניכוי")[0]))
        )

    def _phrase(self, index: int) -> str:
        """The words after a quantity, up to the next one or to "and the rest"."""
        following = self.statement.quantities[index + 1 : index + 2]
        phrase = self.text[self.statement.quantities[index].end : following[0].start if following else self.statement.end]
        rest = wording.REST_SUSPENDED.search(phrase)
        return phrase[: rest.start()] if rest else phrase[:NEAR]

    def _read_length_without_noun(self, index: int, months: float, left: str, right: str) -> None:
        quantity = self.statement.quantities[index]
        last = self.clauses[-1] if self.clauses else None
        topics = [noun.topic for noun in self.statement.nouns if noun.start < quantity.start]
        topic = topics[-1] if topics else None
        says_kind = wording.IS_ACTUAL.match(right) or wording.IS_CONDITIONAL.match(right)
        is_total = wording.TOTAL.search(self.statement.left_of(index))
        if topic == "licence_ban" or (last and last.kind == Kind.LICENCE_BAN and not is_total):
            return
        if says_kind or (is_total and topic in (None, "prison")):
            self._add(Kind.PRISON, index, months, None)
        elif self._activation and (not self._lengths or wording.ANOTHER_TERM.search(left)):
            self._add(Kind.PRISON, index, months, None)
        elif last and wording.REST_SUSPENDED.search(self.text, quantity.start - 30, quantity.end + NEAR):
            self._add(Kind.PRISON, index, months, None)
        elif wording.PERIOD.search(left) or topic not in (None, "prison") or self._activation:
            self._periods.append((quantity.start, months))
        elif wording.CREDIT.search(self.statement.left_of(index)):
            return
        elif self.pronounces and not self._lengths:
            self._add(Kind.PRISON, index, months, None)
        elif last:
            self._periods.append((quantity.start, months))
            if not wording.SUSPENDED.search(self.text, last.start, self.statement.end) and months >= 1:
                self.doubts.append(UNEXPLAINED)

    def _counted_noun(self, position: int) -> Noun | None:
        gap = wording.COUNTED_NOUN.match(self.text, position, self.statement.stop)
        assert gap
        return next(
            (n for n in self.statement.nouns if position <= n.start <= gap.end() and n.topic in LISTED
             and self.text[n.start] not in "ול"),
            None,
        )

    def _open_noun(self, position: int) -> Noun | None:
        """The noun before `position` that still lacks its length."""
        before = [n for n in self.statement.nouns if n.start < position and n.topic in TIMED]
        if not before or before[-1].taken:
            return None
        noun = before[-1]
        # Within an item that has its length, "the term" and "service work" only refer back.
        refers_back = noun.definite or wording.SERVED_AS_WORK.search(self.text, noun.start, noun.end)
        same_topic = [other for other in before[:-1] if other.topic == noun.topic]
        if same_topic and (refers_back or noun.topic == "licence_ban"):
            first = same_topic[-1]
            is_second_activated = self._activation and self.text[noun.start - 3 : noun.start] == "את "
            if first.taken and not is_second_activated:
                return None
        while same_topic and not same_topic[-1].taken and (refers_back or noun.topic != "prison"):
            noun.taken, noun = True, same_topic.pop()
        return noun

    def _add_listed(self, index: int, months: float, noun: Noun) -> None:
        if noun.topic in LISTED:
            self._add(LISTED[noun.topic], index, months, noun)

    def _add(self, kind: Kind, index: int, value: float, noun: Noun | None) -> None:
        quantity = self.statement.quantities[index]
        start = min(quantity.start, noun.start) if noun else quantity.start
        clause = Clause(kind, start, quantity.end, value, doubt=None if quantity.consistent else INCONSISTENT)
        if noun:
            noun.taken = True
        if kind == Kind.PRISON and wording.TOTAL.search(self.statement.left_of(index) + self.statement.right_of(index)[:14]):
            clause.kind = Kind.TOTAL
        if kind in (Kind.PRISON, *PARTS):
            self._lengths.append((clause, quantity.end))
        self.clauses.append(clause)

    def _read_nouns_without_length(self) -> None:
        statement = self.statement
        kinds = {clause.kind for clause in self.clauses}
        for noun in statement.nouns:
            if noun.topic in ("life", "death") and not noun.definite:
                self.clauses.append(Clause(Kind(noun.topic), noun.start, noun.end))
            elif noun.topic == "supervision" and not noun.definite and Kind.SUPERVISION not in kinds:
                if "צו מבחן" in self.text[noun.start : noun.end]:
                    self.clauses.append(Clause(Kind.SUPERVISION, noun.start, noun.end))
                    kinds.add(Kind.SUPERVISION)
        prison = next((noun for noun in statement.nouns if noun.topic == "prison"), None)
        about_terms = prison or (not statement.nouns and "תנאי" in self.text[statement.start : statement.stop])
        if self._extension and about_terms and not self._activation:
            self.clauses.append(Clause(Kind.EXTENSION, self._extension.start(), self._extension.end()))
        elif self._activation and about_terms and not any(end > self._activation.start() and c.kind == Kind.PRISON for c, end in self._lengths):
            if not any(self._is_earlier_term(c.start, self._activation.start()) for c, _ in self._lengths):
                self.clauses.append(Clause(Kind.ACTIVATED, self._activation.start(), self._activation.end()))
        elif prison and not prison.taken and not prison.definite and not self.previous:
            phrase = self.text[prison.end : min(statement.stop, prison.end + 2 * NEAR)].split("על תנאי")[0]
            if wording.AS_DETAINED.search(phrase) and not wording.LESS_DETENTION.search(phrase):
                self.clauses.append(Clause(Kind.PRISON, prison.start, prison.end))

    def _is_earlier_term(self, start: int, end: int) -> bool:
        return bool(wording.SAYS_CONDITIONAL.search(self.text, start, end)) and not wording.IS_ACTUAL.search(
            self.text[start:end]
        ) and not wording.STATES_CONDITION.search(self.text, start, end)

    def _bound_and_classify(self) -> None:
        """Each item runs to the next one. What it says there tells an actual term from the other kinds."""
        statement = self.statement
        openings = [noun.start for noun in statement.nouns if not noun.taken and self._opens_item(noun)]
        openings = sorted([*openings, *(clause.start for clause in self.clauses)])
        length_ends = {id(clause): end for clause, end in self._lengths}
        for clause in list(self.clauses):
            clause.end = next((start for start in openings if start >= clause.end), statement.end)
            if id(clause) in length_ends:
                self._classify(clause, length_ends[id(clause)])

    def _opens_item(self, noun: Noun) -> bool:
        """"... and a suspended term", "... and a fine": an item without a length still ends the one before."""
        lead = self.text[max(noun.start - 5, 0) : noun.start + 1]
        return not noun.definite and (lead.endswith("ו") or lead[:-1].endswith(("וכן ", "לצד ", "בצד ")))

    def _classify(self, clause: Clause, length_end: int) -> None:
        words = self.text[clause.start : clause.end]
        periods = [months for start, months in self._periods if clause.start < start < clause.end]
        rest = wording.REST_SUSPENDED.search(words, length_end - clause.start)
        if clause.kind in PARTS:
            clause.period = periods[0] if periods else None
            if clause.kind == Kind.SERVED_PART and rest:
                self.clauses.insert(self.clauses.index(clause) + 1, Clause(Kind.SUSPENDED, clause.start + rest.start(), clause.end))
            return
        is_conditional = bool(wording.SUSPENDED.search(words))
        is_new = wording.STATES_CONDITION.search(words) and not wording.EARLIER_TERM.search(words)
        if clause.kind == Kind.TOTAL:
            if not is_new:
                return
            clause.kind = Kind.PRISON
        activation, extension = self._activation, self._extension
        if activation and not is_new and (length_end > activation.start() or self._is_earlier_term(clause.start, activation.start())):
            clause.kind = Kind.ACTIVATED
        elif extension and (length_end > extension.start() or is_conditional) and not (is_new and clause.start > extension.end() + NEAR):
            self.clauses.remove(clause)
        elif wording.INCLUDES.search(self.text, length_end, self.statement.stop):
            clause.kind = Kind.TOTAL
        elif is_conditional and wording.HALF.search(words) and "בפועל" in words and clause.quantity:
            half = Clause(Kind.SUSPENSION, clause.start, clause.end, clause.quantity / 2, period=periods[0] if periods else None)
            self.clauses.insert(self.clauses.index(clause) + 1, half)
        elif is_conditional and not self._only_mentions_condition(words, length_end - clause.start):
            if not is_new and wording.EARLIER_TERM.search(words):
                self.clauses.remove(clause)
            self._suspend(clause, periods)

    @staticmethod
    def _only_mentions_condition(words: str, length_end: int) -> bool:
        """An actual term whose sentence goes on to another: "... consecutive to the suspended term"."""
        cue = wording.SUSPENDED.search(words)
        assert cue
        between = words[length_end : cue.start()]
        return bool(wording.OVERLAP.search(between)) or (
            "בפועל" in words[: cue.start()] and len(between) > 25 and not words[cue.start() :].startswith("אלא")
        )

    @staticmethod
    def _suspend(clause: Clause, periods: list[float]) -> None:
        clause.kind = Kind.SUSPENDED
        clause.period = periods[0] if periods else None
        # The period came first: "a suspended term for three years, of six months".
        if clause.period and clause.quantity in (24, LONGEST_PERIOD) and clause.period < SHORTEST_PERIOD:
            clause.quantity, clause.period = clause.period, clause.quantity
