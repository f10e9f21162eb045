"""The counts that an order leaves to a schedule, put in the place of its reference."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.mentions import Sort, without_asides
from lawpipes.lang.zh_tw.rulings import Role, Ruling, read_rulings
from lawpipes.lang.zh_tw.schedules import Cell, cited_rows, is_cited

# "the appeal is dismissed", "with the part upheld": 上訴駁回, 與上訴駁回部分
UPHELD = folded_pattern("駁回|維持")


class Schedules:
    """What the cells of a judgment's schedules impose, with offsets into the judgment."""

    def __init__(self, text: str, cells: Sequence[Cell], defendants: Collection[str]) -> None:
        self.of: dict[str | None, list[Ruling]] = {}
        self.charges: dict[tuple[int, int], list[int]] = {}  # the offsets of each charge's characters
        self.has_one_defendant = len(defendants) <= 1
        for cell in cells:
            words = without_asides(cell.words(text))
            for name, rulings in read_rulings(words, defendants, in_cell=True).of.items():
                if cell.has_older_twin:
                    is_upheld = UPHELD.search(words, rulings[-1].mention.end)
                    rulings = [r for r in rulings if r.words is rulings[-1].words and not is_upheld]
                for ruling in rulings:
                    named = (name,) if name in defendants else names_in(ruling.words, defendants)
                    for owner in named or (name if ruling.charge else None,):
                        self.of.setdefault(owner, []).append(self._placed(ruling, cell))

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
        result = []
        for ruling in rulings:
            if ruling.sort != Sort.SCHEDULE:
                result.append(ruling)
                continue
            cited = reference(ruling, text)
            rows = [row for row in left if row.row and is_cited(row.row, cited) and row.sort != Sort.SCHEDULE]
            taken = set(map(id, rows))
            left = [row for row in left if id(row) not in taken]
            result += [_inheriting(row, ruling) for row in rows] or [ruling]
        return result


def reference(ruling: Ruling, text: str) -> dict[str, set[str] | None]:
    """The rows that a reference to a schedule means. Its verdict may be the more exact."""
    own = cited_rows(text[ruling.mention.start : ruling.mention.end])
    before = cited_rows(ruling.words) if ruling.role == Role.COUNT else {}
    if not own or (list(own) == [""] and not own[""]):
        return before or {"": None}
    return {label: rows or before.get(label) for label, rows in own.items()}


def _inheriting(row: Ruling, ruling: Ruling) -> Ruling:
    role = Role.MERGER if ruling.role == Role.MERGER and row.role == Role.COUNT else row.role
    words = "" if role == Role.MERGER else row.words
    convertible = row.convertible or ruling.convertible
    return replace(row, role=role, words=words, charge=row.charge or ruling.charge, convertible=convertible)
