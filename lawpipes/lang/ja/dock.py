"""The defendants and penalties of an order so far, to which its later statements refer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.ja.defendants import COMPANY, SOME_UNNAMED, Mention, find_mentions, identify, name_group
from lawpipes.lang.ja.penalties import FOR_COUNTS, count_numbers
from lawpipes.lang.ja.statements import Statement
from lawpipes.records import Kind

Names = list[str | None]

MOST_PENALTIES = 1000
SECOND = {Kind.PRISON: "term", Kind.FINE: "fine"}
TOO_LONG = "the order is too long to read in full"
WHOSE_SUSPENSION = "it is unclear whose sentence is suspended"


@dataclass(slots=True)
class Penalty:
    """One penalty of one defendant."""

    clause: Clause
    statement: Statement
    counts: set[int]
    suspended: bool = False
    period: float | None = None

    @property
    def name(self) -> str | None:
        return self.clause.who[0]


class Dock:
    def __init__(self, text: str, statements: list[Statement], whole_text: str) -> None:
        self.text = text
        self.statements = statements
        self.whole_text = whole_text
        self.order = Order()
        self.penalties: list[Penalty] = []
        self.sentenced: Names = []
        self.last_named: Sequence[str | None] = ()
        self.last_suspended: Names = []
        self._groups: dict[int | None, tuple[list[str], str | None]] = {}

    def words(self, part: Statement | Clause) -> str:
        return self.text[part.start : part.end]

    def mentions(self, statement: Statement) -> list[Mention]:
        return list(find_mentions(self.text, statement.start, statement.end))

    def doubt(self, reason: str) -> None:
        """Flag every record; or, if there turns out to be none, the document."""
        if reason not in self.order.doubts:
            self.order.doubts.append(reason)

    def impose(self, clause: Clause, name: str | None, statement: Statement, lead: str = "") -> None:
        """`lead` is the words before the penalty, which may name its counts."""
        if len(self.penalties) == MOST_PENALTIES:
            return self.doubt(TOO_LONG)
        clause = replace(clause, who=(name,))
        # One trial gives one term, unless a final judgment in between divides the counts.
        is_second = any(p.name == name and p.clause.kind == clause.kind for p in self.penalties)
        # A fine may share its count with the term before it.
        words = self.words(statement) if is_second and clause.kind == Kind.FINE else lead
        if is_second and clause.kind in SECOND and not FOR_COUNTS.search(words):
            clause.doubt = f"there is a second {SECOND[clause.kind]}, and no count is named for it"
        self.order.clauses.append(clause)
        self.penalties.append(Penalty(clause, statement, set(count_numbers(lead))))
        if name not in self.sentenced:
            self.sentenced.append(name)

    def convicts(self, mention: Mention) -> Names:
        """Whom a mention means in a statement that imposes something."""
        if mention.names:
            if len(mention.names) != (mention.headcount or len(mention.names)):
                self.doubt(SOME_UNNAMED)
            return self._identify(mention.names)
        if mention.refers_back and _fits(mention, self.last_named):
            return self._identify(self.last_named)
        if not mention.plural:
            return self._people() if len(self._people()) == 1 else [None]
        if mention.excluded is None and _fits(mention, self.sentenced):
            return list(self.sentenced)
        if mention.excluded is None and mention.headcount == len(self.last_named):
            return self._identify(self.last_named)
        others = set() if mention.excluded is None else {*mention.excluded, *self._people()}
        count = mention.headcount and mention.headcount + len(others)
        if count not in self._groups:
            self._groups[count] = name_group(count, self._roster(), self.whole_text)
        names, doubt = self._groups[count]
        if doubt or others:
            self.doubt(doubt or SOME_UNNAMED)
        return [name for name in names if name not in others]

    def among_sentenced(self, mention: Mention) -> Names:
        """Whom a mention means in a statement about penalties already imposed."""
        last_named = self._identify(self.last_named)
        names = self._identify(mention.names)
        if not names and mention.refers_back and _fits(mention, last_named):
            names = last_named
        if names:
            return [None] if self.sentenced == [None] and len(names) == 1 else names
        if mention.excluded is not None:
            excluded = self._identify(mention.excluded) or self.last_suspended
            return [name for name in self.sentenced if name not in excluded]
        jailed = list(dict.fromkeys(p.name for p in self.penalties if p.clause.kind == Kind.PRISON))
        for names in (self._people(), jailed, self.sentenced):
            if _fits(mention, names):
                return names
        self.doubt(WHOSE_SUSPENSION)
        return last_named if _fits(mention, last_named) else self._people()

    def _identify(self, names: Sequence[str | None]) -> Names:
        return list(dict.fromkeys(name and identify(name, self.sentenced) for name in names))

    def _people(self) -> Names:
        return [name for name in self.sentenced if not COMPANY.search(name or "")]

    def _roster(self) -> list[str]:
        """The people whom the order names, except where it dismisses or acquits."""
        statements = (statement for statement in self.statements if statement.verb != "dismiss")
        names = (
            name for statement in statements for mention in self.mentions(statement) for name in mention.names
        )
        return list(dict.fromkeys(name for name in names if not COMPANY.search(name)))


def _fits(mention: Mention, names: Sequence[str | None]) -> bool:
    """Whether there are as many `names` as the mention's number implies."""
    return len(names) == (mention.headcount or max(2, len(names))) if mention.plural else len(names) == 1
