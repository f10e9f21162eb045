"""The commands `index` and `similar`. Each returns the exit status."""

import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from lawpipes.batch.outputs import spared_inputs
from lawpipes.cli import terminal
from lawpipes.cli.outputs import checked_outputs, table_format, write_table
from lawpipes.cli.running import SHOWN_FAILURES, run_options
from lawpipes.columns import codebook_rows
from lawpipes.io import read
from lawpipes.io.files import STDIN
from lawpipes.io.own_files import is_index
from lawpipes.io.writers import column_types, replacing
from lawpipes.lang import judgment_class
from lawpipes.results import text_id_of
from lawpipes.search import Index, is_current, spread
from lawpipes.search.filters import Filters
from lawpipes.search.hits import CLOSE, CODEBOOK, LAYOUT, Hit
from lawpipes.search.query import system_of


def index(options: Namespace) -> int:
    if not options.output.absolute().parent.is_dir():
        raise ValueError(f"cannot write {options.output}: its folder is missing")
    found = Index(options.output, create=True)
    before = len(found)
    _add(found, options)
    terminal.say(
        f"{len(found) - before:,} added, {len(found.errors):,} failed."
        f" {options.output} holds {len(found):,} judgments with their whole text: guard it as you do them."
    )
    return 1 if found.errors else 0


def similar(options: Namespace) -> int:
    filters = {
        name: getattr(options, name) for name in ("offence", "court_level", "region", "factor", "years")
    }
    Filters.of(**filters)  # a mistake shows before the judgments are read
    least = CLOSE if options.min_score is None else options.min_score
    if not 0 <= least <= 1:
        raise ValueError("--min-score takes a score from 0 to 1")
    kind, outputs = table_format(options), checked_outputs([], options.output, options.report)
    for folder in filter(is_index, options.paths):
        if inside := [path for path in outputs if path.resolve().is_relative_to(Path(folder).resolve())]:
            raise ValueError(f"{inside[0]} is inside the index {folder}; write it elsewhere")
    files = [path for path in (options.facts, *options.paths) if path != STDIN and not is_index(path)]
    with spared_inputs(files, outputs, (), CODEBOOK):
        facts = _facts(options)
    found = _opened(options, outputs)
    with _warnings_said():
        ranked = found.hits(facts, options.n, lang=options.lang, **filters)
    hits = [hit for hit in ranked if hit.score >= least]
    rows = [hit.row() for hit in hits]
    summary = _spread(hits, facts) if hits else _nothing_close(ranked, any(filters.values()))
    if len(held := found.languages) > 1:
        lang = options.lang or system_of(facts)
        terminal.say(f"Searched the judgments in {lang}. The index has {', '.join(held)}; --lang chooses.")
    if kind:
        passed = column_types(LAYOUT.passed_through(hit.result.columns) for hit in hits)
        write_table(options.output, kind, {**LAYOUT.columns, **passed}, rows, codebook_rows(CODEBOOK, passed))
        terminal.say(summary)
    else:
        print(summary)
        terminal.show_hits(rows)
    if options.report:
        from lawpipes.search.page import write_hits

        with replacing(options.report) as temporary:
            write_hits(temporary, facts, hits, summary, list(map(terminal.sentence_in_words, rows)), filters)
    if outputs:
        terminal.say(f"Wrote {' and '.join(map(str, outputs))}.")
    return 1 if found.errors else 0


@contextmanager
def _warnings_said() -> Iterator[None]:
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always", UserWarning)
        yield
    for complaint in complaints:
        terminal.say(str(complaint.message))


def _facts(options: Namespace) -> str:
    first, *others = islice(
        read(options.facts, encoding=options.encoding, text_column=options.text_column), 2
    )
    if others:
        raise ValueError(f"{options.facts} holds several documents; the query is one")
    if first.text is None:
        hint = "" if Path(options.facts).suffix else ". Give the facts in a file, or - and then type them"
        raise ValueError(f"the query {first.source:.80} cannot be read: {first.error}{hint}")
    if (lang := options.lang or system_of(first.text)) and judgment_class(lang)(first.text).later_starts:
        raise ValueError(f"{options.facts} holds several judgments; the query is one")
    return first.text


def _opened(options: Namespace, outputs: Sequence[Path]) -> Index:
    if not any(map(is_current, options.paths)):
        for path in filter(is_index, options.paths):
            terminal.say(
                f"An earlier lawpipes made {path}; `lawpipes index {path} -o NEW` gives a quicker one."
            )
        _add(found := Index(), options, outputs)
        if found.errors and not len(found):
            raise ValueError(f"no judgment could be read from {', '.join(map(str, options.paths)):.200}")
        return found
    if len(options.paths) > 1:
        raise ValueError("--in takes one index, or judgments; `lawpipes index` adds judgments to an index")
    return Index(options.paths[0])


def _add(found: Index, options: Namespace, skipped: Sequence[Path] = ()) -> None:
    reading = run_options(options) | {"corrections": getattr(options, "corrections", ())}
    with _warnings_said():
        errors = found.add(options.paths, skipped, **reading, progress=sys.stderr.isatty())
    for error in errors[:SHOWN_FAILURES]:
        terminal.say(f"{error.source}: {error.message}")


def _spread(hits: Sequence[Hit], facts: str) -> str:
    """A sentence is no measure of itself."""
    own = text_id_of(facts)
    others = [hit.row() for hit in hits if hit.result.text_id != own]
    if len(others) == len(hits):
        return str(spread(others))
    return (
        f"Your own judgment is listed, and not counted. {spread(others) if others else 'No other is close.'}"
    )


def _nothing_close(ranked: Sequence[Hit], is_filtered: bool) -> str:
    if not ranked:
        passes = "passes the filters and " * is_filtered
        return f"No case is close: none {passes}has anything in common with these facts."
    return (
        f"No case is close. The nearest scores {ranked[0].score:.2f}; to list such cases, give --min-score 0."
    )
