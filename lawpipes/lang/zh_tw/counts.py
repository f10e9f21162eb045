"""The counts that an order leaves to a schedule, put in the place of its reference."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.mentions import Sort, find_mentions, without_asides
from lawpipes.lang.zh_tw.reader import read_rulings
from lawpipes.lang.zh_tw.rulings import TERMS, Role, Ruling, Rulings
from lawpipes.lang.zh_tw.schedules import Cell, cited_rows, is_cited
from lawpipes.lang.zh_tw.verdicts import COMMITTED, CONDUCT
from lawpipes.rules.leftovers import USED, overwritten

# "the appeal is dismissed", "with the part upheld": 上訴駁回, 與上訴駁回部分
UPHELD = folded_pattern("駁回|維持")
# What follows a name, and tells it from the other columns of a row without a frame: 犯 ("is guilty of")
AFTER_NAME = folded_pattern(f"{COMMITTED}|{CONDUCT}")
# A term with no length, or a unit that was left behind one: 處有期徒刑█月, 壹年XX月
TORN_TERM = folded_pattern(f"，各?處(?:有期徒刑|拘役)|{USED}[^一-鿿，。；{USED}]{{0,12}}月")
PARTLY_READ = "the schedule has a term that was read as no defendant's"
COUNTS_DIFFER = "the order and its schedule differ in the number of counts"


class Schedules:
    """What the cells of a judgment's schedules impose, with offsets into the judgment."""

    def __init__(self, text: str, cells: Sequence[Cell], defendants: Collection[str]) -> None:
        self.of: dict[str | None, list[Ruling]] = {}
        self.charges: dict[tuple[int, int], list[int]] = {}  # the offsets of each charge's characters
        self.has_one_defendant = len(defendants) <= 1
        self.defendants = defendants
        self.unread: list[tuple[str, str | None]] = []  # rows with a term that no verdict explains
        for cell in cells:
            words = without_asides(cell.words(text))
            found = read_rulings(words, defendants, in_cell=True)
            if _has_unread_term(words, found.used):
                self.unread.append((cell.schedule, cell.row))
            for owner, rulings in self._by_owner(found, cell.has_older_twin).items():
                if cell.has_older_twin:
                    is_upheld = UPHELD.search(words, rulings[-1].mention.end)
                    rulings = [r for r in rulings if r.words is rulings[-1].words and not is_upheld]
                self.of.setdefault(owner, []).extend(self._placed(ruling, cell) for ruling in rulings)

    def _by_owner(self, found: Rulings, has_older_twin: bool) -> dict[str | None, list[Ruling]]:
        """This court's column need not repeat the name that the older one gives."""
        owned: dict[str | None, list[Ruling]] = {}
        owners: tuple[str | None, ...] = ()
        pairs = [(name, ruling) for name, rulings in found.of.items() for ruling in rulings]
        for name, ruling in sorted(pairs, key=lambda pair: pair[1].mention.start):
            named = (name,) if name in self.defendants else names_in(ruling.words, self.defendants)
            stranger = _stranger(name, ruling.words)
            is_same = has_older_twin and owners and not stranger
            owners = named or (owners if is_same else (stranger,))
            for owner in owners:
                owned.setdefault(owner, []).append(ruling)
        return owned

    def _placed(self, ruling: Ruling, cell: Cell) -> Ruling:
        at, mention = cell.offsets, ruling.mention
        charge = ruling.charge and (at[ruling.charge[0]], at[ruling.charge[1] - 1] + 1)
        if charge and ruling.charge:
            self.charges[charge] = at[slice(*ruling.charge)]
        mention = mention._replace(start=at[mention.start], end=at[mention.end - 1] + 1)
        return replace(ruling, mention=mention, charge=charge, row=(cell.schedule, cell.row))

    def filled(self, name: str | None, rulings: Sequence[Ruling], text: str) -> list[Ruling]:
        """A reference whose rows are not found stays as it is."""
        # A schedule may spell out the one name that the order masks.
        only = next(iter(self.of.values())) if len(self.of) == 1 and self.has_one_defendant else []
        left = [row for owner in {name, None} for row in self.of.get(owner, ())] or only
        left = sorted(left, key=lambda row: row.mention.start)
        strangers = (
            [] if only else [own for key, own in self.of.items() if key and key not in self.defendants]
        )
        unread = self.unread + [row.row for own in strangers for row in own if row.row]
        result = []
        for ruling in rulings:
            if ruling.sort != Sort.SCHEDULE:
                result.append(ruling)
                continue
            cited = reference(ruling, text)
            rows = [row for row in left if row.row and is_cited(row.row, cited) and row.sort != Sort.SCHEDULE]
            taken = set(map(id, rows))
            left = [row for row in left if id(row) not in taken]
            doubt = PARTLY_READ if any(is_cited(row, cited) for row in unread) else _count_doubt(ruling, rows)
            result += [replace(_inheriting(row, ruling), doubt=doubt) for row in rows] or [ruling]
        return result


def reference(ruling: Ruling, text: str) -> dict[str, set[str] | None]:
    """The rows that a reference to a schedule means. Its verdict may be the more exact."""
    own = cited_rows(text[ruling.mention.start : ruling.mention.end])
    before = cited_rows(ruling.words) if ruling.role == Role.COUNT else {}
    if not own or (list(own) == [""] and not own[""]):
        return before or {"": None}
    return {label: rows or before.get(label) for label, rows in own.items()}


def _has_unread_term(words: str, used: Sequence[Extent]) -> bool:
    left = overwritten(words, used)
    is_torn = TORN_TERM.search(left)
    return bool(is_torn) or any(mention.sort in TERMS for mention in find_mentions(left))


def _stranger(name: str | None, words: str) -> str | None:
    """A name that the order lacks, if it is one."""
    is_name = name and not name[0].isdigit() and AFTER_NAME.match(words.partition(name)[2])
    return name if is_name else None


def _count_doubt(ruling: Ruling, rows: Sequence[Ruling]) -> str | None:
    """The order may say how many counts there are. A fine beside a term shares its words."""
    counts = {(row.row, id(row.words)) for row in rows if row.sort != Sort.FINE}
    own = [row for row in rows if row.sort != Sort.FINE or (row.row, id(row.words)) not in counts]
    found = sum(row.times for row in own if row.role == Role.COUNT)
    return COUNTS_DIFFER if 1 < ruling.times != found else None


def _inheriting(row: Ruling, ruling: Ruling) -> Ruling:
    role = Role.MERGER if ruling.role == Role.MERGER and row.role == Role.COUNT else row.role
    words = "" if role == Role.MERGER else row.words
    convertible = row.convertible or ruling.convertible
    return replace(row, role=role, words=words, charge=row.charge or ruling.charge, convertible=convertible)
