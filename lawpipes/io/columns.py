"""Which column of a table holds the judgments."""

import re
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import Any

from lawpipes.io.limits import ReadError
from lawpipes.text.scripts import HAN, HEBREW, KANA

OUR_NAMES = ("text", "fact")
DUMP_NAMES = ("全文", "contents", "JFULL")  # in China's, Japan's and Taiwan's public dumps
USUAL_NAMES = (*OUR_NAMES, *DUMP_NAMES)
SAMPLE_ROWS = 50
SAMPLE_LENGTH = 20_000  # of each cell
LETTERS = re.compile("|".join(script.pattern for script in (HEBREW, KANA, HAN)))
# A full stop, or a Hebrew word before one: 懲役２年に処する。 "is sentenced to 2 years."
SENTENCE_END = re.compile(r"[。．]|[א-ת)\d₪] ?\.(?!\S)")
# In letters. A title or a list of parties is no sentence, unless it is very long.
SHORTEST_SENTENCE = 8
ALWAYS_PROSE = 300
# A second column of prose is a mere note if it is short, and far shorter than the first.
LONGEST_NOTE = 100
NOTE_SHARE = 0.25
SHOWN_NAMES = 12


class NoJudgmentsError(ReadError):
    pass


def choose_text_column(rows: Sequence[Mapping[Any, Any]], named: str | None = None) -> Any:
    """The column `named`, or one with a usual name, or the only one of prose. Otherwise `ReadError`.

    The first `SAMPLE_ROWS` rows are enough.
    """
    names = list(dict.fromkeys(name for row in rows for name in row))
    if (found := find_column(names, certain_names(named))) is not None:
        return found
    if named:
        raise NoJudgmentsError(f"there is no column called {named}; the columns are {_listed(names)}")
    prose = prose_columns(rows)
    if (found := find_column(prose or names, DUMP_NAMES)) is not None:
        return found
    match prose:
        case [only]:
            return only
        case []:
            raise NoJudgmentsError(
                f"no column holds judgments; the columns are {_listed(names)}. Name yours with --text-column"
            )
        case several:
            raise ReadError(f"the judgments could be in {_listed(several)}; name one with --text-column")


def certain_names(named: str | None) -> tuple[str, ...]:
    """Those that settle the choice, whatever the cells hold."""
    return (named,) if named else OUR_NAMES


def find_column(names: Iterable[Any], wanted: Sequence[str]) -> Any:
    """Whatever its letter case and the spaces around it."""
    folded = {str(name).strip().casefold(): name for name in reversed(list(names))}
    return next((folded[key] for name in wanted if (key := name.strip().casefold()) in folded), None)


def prose_columns(rows: Sequence[Mapping[Any, Any]]) -> list[Any]:
    sizes: dict[Any, list[int]] = {}
    for row in rows[:SAMPLE_ROWS]:
        for name, cell in row.items():
            if isinstance(cell, str) and cell.strip():
                sizes.setdefault(name, []).append(prose_size(cell))
    typical = {name: median(values) for name, values in sizes.items()}
    least = min(LONGEST_NOTE, NOTE_SHARE * max(typical.values(), default=0))
    return [name for name, size in typical.items() if size and size >= least]


def prose_size(cell: str) -> int:
    """The letters of our languages in a cell of sentences; 0 in any other."""
    cell = cell[:SAMPLE_LENGTH]
    letters = sum(map(len, LETTERS.findall(cell)))
    is_prose = letters >= ALWAYS_PROSE or (letters >= SHORTEST_SENTENCE and SENTENCE_END.search(cell))
    return letters if is_prose else 0


def _listed(names: Sequence[Any]) -> str:
    return ", ".join(f"{name!s:.40}" for name in names[:SHOWN_NAMES]) + " ..." * (len(names) > SHOWN_NAMES)
