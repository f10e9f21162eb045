"""From the cells of a CSV file or a sheet to rows with names. A title may stand above the header."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, repeat, takewhile
from typing import Any, NamedTuple

from lawpipes.io.columns import ALWAYS_PROSE, LETTERS, SAMPLE_ROWS, USUAL_NAMES, find_column, prose_size
from lawpipes.io.limits import ReadError
from lawpipes.io.rows import NumberedRow, checked, peek

Cells = Sequence[Any]
Grid = Iterator[tuple[int, Cells]]  # each row with its line

MAX_TITLE_LINES = 20
HEAD_ROWS = MAX_TITLE_LINES + SAMPLE_ROWS
LONGEST_NAME = 40


class Header(NamedTuple):
    row: int  # -1 where the first row is already a judgment's
    is_named: bool  # whether it has a name that we look for


def find_header(rows: Sequence[Cells], named: str | None) -> Header | None:
    """The fullest row with a wanted name, or else the fullest above the column with the most prose."""
    titles = rows[:MAX_TITLE_LINES]
    wanted = (named,) if named else USUAL_NAMES
    sizes = [[prose_size(cell) if isinstance(cell, str) else 0 for cell in cells] for cells in rows]
    # A judgment's row may have such a name too, as the label of a link.
    above = takewhile(lambda index: max(sizes[index], default=0) < ALWAYS_PROSE, range(len(titles)))
    if having := [
        index for index in above if not any(sizes[index]) and find_column(_short(rows[index]), wanted)
    ]:
        row = max(having, key=lambda index: _filled(rows[index]))
        if not _is_in_codebook(rows, row, find_column(_short(rows[row]), wanted)):
            return Header(row, True)
    totals: Counter[int] = Counter()
    for line in sizes:
        totals.update({column: size for column, size in enumerate(line) if size})
    if not totals:
        return None
    ((column, _),) = totals.most_common(1)
    labelled = []
    for index, cells in enumerate(titles):
        if column < len(cells) and _filled(cells[column : column + 1]):
            if not sizes[index][column]:
                labelled.append(index)
            elif labelled or _filled(cells) > 1:
                break
    if not labelled:
        return Header(-1, False) if _filled(rows[0]) > 1 else None
    is_alone = all(_filled(rows[index]) == 1 for index in labelled)
    return Header(labelled[-1] if is_alone else max(labelled, key=lambda index: _filled(rows[index])), False)


def _is_in_codebook(rows: Sequence[Cells], row: int, name: str) -> bool:
    """A sheet that explains the columns has "text" as a cell: under a header, and above no judgment."""
    column = rows[row].index(name)
    return any(_filled(cells) >= _filled(rows[row]) for cells in rows[:row]) and not any(
        LETTERS.search(str(cell)) for cells in rows[row:] for cell in cells[column : column + 1]
    )


def is_header(cells: Sequence[str]) -> bool:
    """Short names, unlike a judgment's "1.<tab>..." and "Defendant:<tab>..."."""
    names = [cell.strip() for cell in cells if cell.strip()]
    return len(names) > 1 and all(
        len(name) <= LONGEST_NAME and not name[0].isdigit() and name[-1] not in ".:。：" for name in names
    )


def _short(cells: Cells) -> Iterator[str]:
    return (cell for cell in cells if isinstance(cell, str) and len(cell) < 10 * LONGEST_NAME)


def _filled(cells: Cells) -> int:
    return sum(not _is_blank(cell) for cell in cells)


def _is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and (not cell or cell.isspace()))


def _is_empty(cells: Cells) -> bool:
    """Or the fence around a table that was copied from a page."""
    return all(map(_is_blank, cells)) or (len(cells) == 1 and cells[0] == "```")


def grid_rows(grid: Grid, named: str | None) -> Iterator[NumberedRow]:
    head, rest = peek((row for row in grid if not _is_empty(row[1])), HEAD_ROWS)
    rows = [cells for _, cells in head]
    if not rows:
        next(rest, None)  # raises whatever has cut the table short
        return
    widths = list(map(_filled, rows[:MAX_TITLE_LINES]))
    found = find_header(rows, named)
    start = found.row if found else next((index for index, width in enumerate(widths) if width > 1), 0)
    header = [_title(cell) for cell in rows[start]] if start >= 0 else [""] * len(rows[0])
    names: dict[str, str] = {}
    for index, title in enumerate(header):
        names[title if title and title not in names else f"{title or 'column'}_{index + 1}"] = title
    for number, cells in chain(head[start + 1 :], rest):
        if _filled(cells[len(names) :]):
            yield (
                number,
                ReadError(f"this row has {len(cells)} cells for {len(names)} columns; quote its text"),
            )
        elif any(map(str.__ne__, map(_title, cells), header)):  # a header may be repeated
            padded = zip(names.items(), chain(cells, repeat("")), strict=False)
            row = {
                name: None if cell == "" else cell for (name, title), cell in padded if title or cell != ""
            }
            yield number, checked(row, "".join(cell for cell in cells if isinstance(cell, str)))


def _title(cell: Any) -> str:
    return str(cell).strip()
