"""Reads an order sentence by sentence, keeping track of whom each one addresses."""

import re

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.lengths import Lengths
from lawpipes.lang.he.money import KINDS, read_money
from lawpipes.lang.he.number_words import MONTHS
from lawpipes.lang.he.overlap import apply_overlap
from lawpipes.lang.he.parties import EVERYONE, UNNAMED, Mention, Names, addressee_of_verb, find_mentions, heading_names
from lawpipes.lang.he.statement import Statement
from lawpipes.lang.he.terms import read_terms
from lawpipes.records import Kind

SERVED = (Kind.PRISON, Kind.SERVED_PART, Kind.ACTIVATED, Kind.TOTAL)
TERMS = (*SERVED, Kind.SUSPENDED, Kind.SUSPENSION)
# No defendant has more items; looking no further back keeps time linear.
MOST_ITEMS = 60
# Between an item and the defendant named after it: "... on defendant 2", "... for defendant 2"
ADDRESSED_AFTER = re.compile(r"(?:על|לגבי|ביחס|עבור|בעניין|מ?אחד מ\w?) ?[הל]{0,2}$|(?<![א-ת])ל$")
# "(defendant 1 from 23.9.01 ...)" only dates a term's start
DATES_ARREST = re.compile(r"[ ,-]{1,3}(?:החל )?(?:מיום|מתאריך|מ- ?\d)")
# "no room for a fine, but ...": what follows is ordered after all
BUT = re.compile(r"(?<![א-ת])ו?(?:אך|אולם|אלא|ברם|לפיכך|לכן|על כן|עם זאת|אסתפק|מורה)(?![א-ת])")
# Every sentence that orders something has one of these.
MAY_ORDER = re.compile(r"\d|מאסר|חודש|שנ[הותי]|קנס|פיצוי|מבחן|תנאי|שי?רות|ח[ופ]|מצטבר|מוות|ש\"ח|₪|שקל|ימי|שעות")
# An item gets to its point this soon, or else directs: "he shall serve", "I order", "for count 2:"
LONGEST_LEAD = 45
DIRECTS = re.compile(r"בגין|[ית]רצ[הו]|[ית]י?שא|[ית]שלם|[ית]פצה|[ית]בצע|לרצות|[ימ]וטל|[ימ]ושת|אני|הנני|אנו|אורה|מורה|בנוסף|כמו כן|קנס|פיצוי|יתר|[:-] ")
UNEXPLAINED = "a length of time in the order is unexplained"


class OrderReader:
    def __init__(self, text: str, on_appeal: bool = False) -> None:
        self.text, self.on_appeal = text, on_appeal
        self.clauses: list[Clause] = []
        self.addressee: Names = UNNAMED
        self._group: Names = UNNAMED  # whom the last heading or announcement named
        self._topic: str | None = None  # the kind of sum that the last heading announced
        self._last: Clause | None = None  # the last item of the sentence before

    def address(self, names: Names) -> None:
        self.addressee = self._group = names
        self._topic, self._last = None, None

    def begin_list(self) -> None:
        """A list stands by itself: its items neither repeat nor split what came before."""
        self.address(UNNAMED if self._items_of(self.addressee) else self.addressee)
        self.clauses = []

    def read_heading(self, start: int, end: int) -> None:
        if names := heading_names(self.text, start, end):
            self.address(names)

    def read(self, start: int, end: int, verb: int | None = None) -> tuple[list[Clause], list[str]]:
        """One sentence's items and doubts. It is read from its sentencing `verb` on, if it has one."""
        if verb is None and not MAY_ORDER.search(self.text, start, end):
            self.read_heading(start, end)
            return [], []
        statement = Statement(self.text, start if verb is None else verb, end)
        mentions = find_mentions(self.text, start, statement.stop)
        if verb is not None and (names := addressee_of_verb(statement, mentions, self.addressee)):
            self.address(names)
        named = [mention for mention in mentions if mention.names and not DATES_ARREST.match(self.text, mention.end)]
        earlier = self._items_of(named[0].names if named and named[0].start < statement.first_cue else self.addressee)
        found, doubts = [], []
        if (self.on_appeal and verb is not None) or _is_operative(statement, verb is not None):
            found, doubts = self._read_items(statement, earlier, verb is not None)
            self._assign(found, named, statement)
        _mark_service_work(statement, found, earlier)
        self.clauses += found
        if found or (self._last and self._last.kind != Kind.SERVED_PART):
            self._last = found[-1] if found else None
        if not found and verb is None:
            self.read_heading(start, end)
        return found, doubts

    def _read_items(self, statement: Statement, earlier: list[Clause], pronounces: bool) -> tuple[list[Clause], list[str]]:
        previous = next((clause for clause in reversed(earlier) if clause.kind in TERMS), None)
        lengths = Lengths(statement, previous, pronounces)
        terms, sums = read_terms(lengths), read_money(statement, earlier, self._topic)
        if self._last:
            terms = _qualify(self._last, statement, terms)
        apply_overlap(statement, terms, earlier, lengths.shares)
        announced = [noun.topic for noun in statement.nouns if noun.topic in KINDS]
        if announced and statement.words.endswith((":", "-")):
            self._topic = announced[-1]
        elif terms or statement.nouns:
            self._topic = None
        return sorted(terms + sums, key=lambda clause: clause.start), [UNEXPLAINED] * lengths.unexplained

    def _items_of(self, names: Names) -> list[Clause]:
        return [clause for clause in self.clauses[-MOST_ITEMS:] if not {*names, EVERYONE}.isdisjoint(clause.who)]

    def _assign(self, found: list[Clause], named: list[Mention], statement: Statement) -> None:
        """Each item goes to the defendant named before it, or else right after it."""
        positions = [
            next((m.start for m in statement.measures if clause.start <= m.start < clause.end), clause.start)
            for clause in found
        ]
        named_after = bool(found and named) and named[0].start > positions[0]
        is_for_several = len(self._group) > 1 or self._group == (EVERYONE,)
        for clause, position in zip(found, positions, strict=True):
            if named_after:
                own = [m for m in reversed(named) if position < m.start < clause.end + 3 and self._is_addressed(m)]
            else:
                own = [mention for mention in named if mention.start < position]
            clause.who = own[-1].names if own else self.addressee
            if is_for_several and not own and any(m.names == (EVERYONE,) and position < m.start < clause.end for m in named):
                clause.who = self._group
            if clause.who == (EVERYONE,) and len(self._group) > 1:
                clause.who = self._group
        # Under a heading for several, a sentence about one of them does not end their joint list.
        in_joint_list = is_for_several and any(
            clause.who == self._group for clause in self.clauses[-MOST_ITEMS:]
        )
        if found and not named_after and not in_joint_list:
            self.addressee = found[-1].who

    def _is_addressed(self, mention: Mention) -> bool:
        return ADDRESSED_AFTER.search(self.text, mention.start - 12, mention.start) is not None


def _is_operative(statement: Statement, pronounces: bool) -> bool:
    """Not a request, a precedent, a range, or a punishment that the court declines."""
    text, words = statement.text, statement.words
    if not statement.nouns and not statement.measures and not statement.activation:
        return bool(wording.OVERLAP.search(words) or wording.SUSPENDED.search(words))
    upto = statement.measures[0].start if statement.measures else statement.stop
    acts = statement.activation or statement.extension
    # These speak of earlier cases by right.
    may_cite = acts or wording.TOTAL.search(words) or wording.OVERLAP.search(words)
    is_prose = statement.first_cue - statement.start > LONGEST_LEAD and "prison" in statement.topics
    if is_prose and not (pronounces or may_cite or DIRECTS.search(text, statement.start, upto)):
        return False
    if not acts and wording.SHALL_SERVE_IN_ALL.search(words) and wording.OVERLAP.search(words):
        return True
    refusals = [
        match.end()
        for match in wording.NOT_ORDERED.finditer(text, statement.start, min(upto, acts.start()) if acts else upto)
        if not wording.RELATIVE_PAST.match(text, match.start()) and not (may_cite and wording.CITES.match(match[0]))
    ]
    return not refusals or BUT.search(text, refusals[-1], upto) is not None


def _qualify(last: Clause, statement: Statement, terms: list[Clause]) -> list[Clause]:
    """Applies what a sentence adds to the item that the one before it ended with. Gives the terms that remain."""
    words = statement.words
    states_condition = wording.STATES_CONDITION.search(words)
    if terms:
        if last.kind in SERVED and last.quantity is None and not states_condition and wording.GIVES_LENGTH.match(words):
            last.quantity, last.end = terms[0].quantity, terms[0].end
            return terms[1:]
        return terms
    if last.kind == Kind.SERVED_PART and wording.REST_SUSPENDED.search(words):
        return [Clause(Kind.SUSPENDED, statement.start, statement.end)]
    is_actual = "בפועל" in statement.text[last.start : last.end]
    if last.kind == Kind.PRISON and not is_actual and wording.SUSPENDS_LAST_TERM.match(words):
        last.kind, last.end = Kind.SUSPENDED, statement.end
    if last.kind == Kind.SUSPENDED and last.period is None and states_condition:
        last.period = next((measure.value for measure in statement.measures if measure.unit == MONTHS), None)
    return []


def _mark_service_work(statement: Statement, found: list[Clause], earlier: list[Clause]) -> None:
    work = wording.SERVED_AS_WORK.search(statement.words)
    if not work or wording.NOT_AS_WORK.search(statement.words):
        return
    served = [clause for clause in found if clause.kind in SERVED]
    if not served and wording.SERVES_WORK.search(statement.words):
        served = [clause for clause in earlier if clause.kind in SERVED]
    for clause in served:
        clause.service_work = True
