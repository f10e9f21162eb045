"""Reads an order sentence by sentence, keeping track of whom each one addresses."""

import re
from dataclasses import replace

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.money import KINDS, read_money
from lawpipes.lang.he.overlap import apply_overlap
from lawpipes.lang.he.parties import EACH_OF_THEM, EVERYONE, Mention, find_mentions
from lawpipes.lang.he.statement import Statement
from lawpipes.lang.he.terms import TermReader
from lawpipes.records import Kind

Names = tuple[str | None, ...]
UNNAMED: Names = (None,)
TERMS = (Kind.PRISON, Kind.SUSPENDED, Kind.SERVED_PART, Kind.SUSPENSION, Kind.ACTIVATED, Kind.TOTAL)
LONGEST_HEADING = 70
# Between an item and the defendant named after it: "... on defendant 2", "... for defendant 2"
ADDRESSED_AFTER = re.compile(r"(?:על|לגבי|ביחס|עבור|בעניין|מ?אחד מ\w?) ?[הל]{0,2}$|(?<![א-ת])ל$")
# A heading's words around the name: "as to defendant 2:", "the sentence of defendant 2"
NOT_A_HEADING = re.compile(r"[ית]תייצב|יחל|ערעור|לערער|מעצר|מיום|ב\"כ")
# "no room for a fine, but ...": what follows is ordered after all
BUT = re.compile(r"(?<![א-ת])(?:אך|אולם|ואולם|אלא|ברם|לפיכך|ולפיכך|ולכן|ועל כן|עם זאת|אסתפק|ואסתפק)(?![א-ת])")


class OrderReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.clauses: list[Clause] = []
        self.doubts: list[str] = []
        self.addressee: Names = UNNAMED
        self._group: Names = UNNAMED  # whom the last heading or announcement named
        self._topic: str | None = None
        self._last: list[Clause] = []  # the items of the sentence before

    def address(self, names: Names) -> None:
        self.addressee = self._group = names
        self._topic, self._last = None, []

    def read_heading(self, start: int, end: int) -> bool:
        """A short line that only names a defendant."""
        if end - start > LONGEST_HEADING and self.text[end - 1] not in ":-":
            return False
        named = [mention for mention in find_mentions(self.text, start, end) if mention.names]
        if not named or NOT_A_HEADING.search(self.text, start, end) or (self.text[end - 1] == "." and end - start > 30):
            return False
        self.address(named[-1].names)
        return True

    def read(self, start: int, end: int, verb: int | None = None) -> bool:
        """Reads one sentence, from its sentencing `verb` on if it has one. Whether it ordered anything."""
        statement = Statement(self.text, start if verb is None else verb, end)
        mentions = find_mentions(self.text, start, statement.stop) if "נאש" in self.text[start:end] or verb is not None else []
        if verb is not None:
            self._read_announcement(mentions, statement)
        if not statement.nouns and not (verb is not None or self._topic or self.clauses):
            return self.read_heading(start, end) and False
        if not self._is_operative(statement):
            self._last = []
            return False
        named = [mention for mention in mentions if mention.names]
        first = named[0].names if named and named[0].start < self._first_cue(statement) else self.addressee
        earlier = self._of(first)
        previous = next((clause for clause in reversed(earlier) if clause.kind in TERMS), None)
        terms = TermReader(statement, previous, verb is not None)
        found = terms.read()
        sums, doubts = read_money(statement, earlier, self._topic)
        found = sorted(found + sums, key=lambda clause: clause.start)
        self._assign(found, named, statement)
        self._qualify_last_term(statement, found)
        apply_overlap(statement, found, earlier, terms.overlaps)
        self._mark_service_work(statement, found, earlier)
        self.doubts += terms.doubts + doubts
        self.clauses += found
        self._last = found
        announced = [noun.topic for noun in statement.nouns if noun.topic in KINDS]
        if announced and self.text[end - 1] in ":-":
            self._topic = announced[-1]
        elif found and not sums or statement.nouns:
            self._topic = None
        if not found and verb is None:
            self.read_heading(start, end)
        return bool(found)

    def _read_announcement(self, mentions: list[Mention], statement: Statement) -> None:
        cue = self._first_cue(statement)
        after = [mention for mention in mentions if statement.start <= mention.start < cue]
        near = [mention for mention in mentions if mention.start < statement.start]
        named = next((m for m in after if m.names), None)
        if named is None and not (after and self.addressee != UNNAMED):
            named = next((m for m in reversed(near) if m.names and (not after or m.names != (EVERYONE,)) and statement.start - m.end < 40), None)
        if named:
            self.address(named.names)
        elif EACH_OF_THEM.search(self.text, statement.start, cue):
            self.address(next((m.names for m in reversed(near) if len(m.names) > 1), (EVERYONE,)))

    @staticmethod
    def _first_cue(statement: Statement) -> int:
        starts = [q.start for q in statement.quantities if q.unit][:1] + [noun.start for noun in statement.nouns[:1]]
        return min(starts, default=statement.end)

    def _is_operative(self, statement: Statement) -> bool:
        """Not a request, a precedent, a range, or a punishment that the court declines."""
        measured = [quantity for quantity in statement.quantities if quantity.unit]
        upto = measured[0].start if measured else statement.stop
        acts = wording.ACTIVATES.search(self.text, statement.start, statement.stop) or wording.EXTENDS.search(self.text, statement.start, statement.stop)
        if acts or wording.TOTAL.search(self.text, statement.start, upto) or wording.OVERLAP.search(self.text, statement.start, statement.stop):
            upto = min(upto, self._first_cue(statement), acts.start() if acts else upto)
        refusals = [
            match.end()
            for pattern in (wording.REPORTED, wording.DECLINES)
            for match in pattern.finditer(self.text, statement.start, upto)
            if not (pattern is wording.REPORTED and match[0].startswith("ש") and match.start() > self._first_cue(statement))
        ]
        return not refusals or (bool(BUT.search(self.text, max(refusals), upto)) and bool(self.clauses))

    def _of(self, names: Names) -> list[Clause]:
        return [clause for clause in self.clauses[-60:] if set(clause.who) & {*names, EVERYONE}]

    def _assign(self, found: list[Clause], named: list[Mention], statement: Statement) -> None:
        """Each item goes to the defendant named before it, or else right after it."""
        if not found:
            return
        addressed_after = named and named[0].start > self._length_start(found[0], statement)
        for clause in found:
            position = self._length_start(clause, statement)
            if addressed_after:
                own = [m for m in named if position < m.start < clause.end + 3 and ADDRESSED_AFTER.search(self.text, m.start - 12, m.start)][:1]
            else:
                own = [m for m in named if m.start < position][-1:]
            if own and own[0].names == (EVERYONE,) and len(self._group) > 1:
                clause.who = self._group
            else:
                clause.who = own[0].names if own else self.addressee
        # Under a heading for several, a sentence about one of them does not end the joint list.
        if not addressed_after and not (len(self._group) > 1 or self._group == (EVERYONE,)) or (not addressed_after and any(c.kind == Kind.PRISON for c in found) and not self._of(self._group)):
            self.addressee = found[-1].who

    @staticmethod
    def _length_start(clause: Clause, statement: Statement) -> int:
        return next((q.start for q in statement.quantities if q.unit and clause.start <= q.start < clause.end), clause.start)

    def _qualify_last_term(self, statement: Statement, found: list[Clause]) -> None:
        """What a sentence adds to the term that the one before it named."""
        last = self._last[-1] if self._last else None
        if last is None:
            return
        words = self.text[statement.start : statement.stop]
        if last.kind == Kind.PRISON and not found and wording.SUSPENDS_LAST_TERM.match(words) and "בפועל" not in self.text[last.start : last.end]:
            last.kind, last.end = Kind.SUSPENDED, statement.end
        elif last.kind == Kind.SERVED_PART and not found and wording.REST_SUSPENDED.search(words):
            found.append(Clause(Kind.SUSPENDED, statement.start, statement.end, who=last.who))
        elif last.kind == Kind.ACTIVATED and last.quantity is None and found and found[0].kind == Kind.SUSPENDED and not wording.STATES_CONDITION.search(words) and not found[0].period:
            found[0].kind = Kind.ACTIVATED
        if last.kind == Kind.SUSPENDED and last.period is None and not found and wording.STATES_CONDITION.search(words):
            last.period = next((q.value for q in statement.quantities if q.unit == "months"), None)

    def _mark_service_work(self, statement: Statement, found: list[Clause], earlier: list[Clause]) -> None:
        work = wording.SERVED_AS_WORK.search(self.text, statement.start, statement.stop)
        if not work or wording.NOT_AS_WORK.search(self.text, statement.start, work.end()):
            return
        served = (Kind.PRISON, Kind.TOTAL, Kind.SERVED_PART, Kind.ACTIVATED)
        own = [clause for clause in found if clause.kind in served]
        if not own and wording.SERVES_WORK.search(self.text, statement.start, statement.stop):
            own = [clause for clause in earlier if clause.kind in served]
        for clause in own:
            clause.service_work = True

    def by_defendant(self, everyone: Names) -> dict[str | None, list[Clause]]:
        """A copy of each item for each defendant whom it binds."""
        clauses: dict[str | None, list[Clause]] = {}
        for clause in self.clauses:
            for name in everyone if clause.who in (UNNAMED, (EVERYONE,)) else clause.who:
                clauses.setdefault(name, []).append(replace(clause, who=(name,)))
        return clauses
