"""What each command does with its parsed arguments. Each returns the exit status."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import Any

from lawpipes.batch.journal import Journal
from lawpipes.batch.runs import Run
from lawpipes.batch.tasks import Extract, Predict, Summarize, Tabled, Task
from lawpipes.cli import terminal
from lawpipes.cli.outputs import checked_outputs, table_format, write_table
from lawpipes.columns import codebook_rows
from lawpipes.io.files import expanded
from lawpipes.io.limits import PARSER_SECONDS
from lawpipes.io.tables import Row
from lawpipes.io.writers import Columns, column_types, replacing
from lawpipes.results import Result

Amend = Callable[[Result], Result]
SHOWN_FAILURES = 5


def extract(options: Namespace) -> int:
    if (options.anonymous or options.keep_column) and not options.report:
        raise ValueError("--anonymous and --keep-column apply to a report; give --report too")
    if options.columns and not (options.output or options.format):
        raise ValueError("--columns applies to a table; give -o or --format too")
    options.corrections = list(map(Path, expanded(options.corrections)))
    task = Extract(
        bool(options.report), options.columns and tuple(options.columns), bool(options.corrections)
    )
    if not options.corrections:
        return _run(task, options, terminal.show_defendants)
    from lawpipes.analysis.corrections import read_corrections

    corrections = read_corrections(*options.corrections)
    status = _run(task, options, terminal.show_defendants, corrections.apply)
    if complaint := corrections.complaint:
        terminal.say(complaint)
    return status


def summarize(options: Namespace) -> int:
    return _run(Summarize(options.sentences), options, terminal.show_summaries)


def predict(options: Namespace) -> int:
    return _run(
        Predict(tuple(options.accused), tuple(options.known_charge)), options, terminal.show_predictions
    )


def agree(options: Namespace) -> int:
    from lawpipes.analysis import agreement

    paths = list(map(Path, expanded(options.paths)))
    checked_outputs(paths, options.output)
    kind, rows = table_format(options), agreement.agree(paths, options.field)
    if kind:
        write_table(options.output, kind, column_types(rows), rows)
    else:
        terminal.show_table(rows)
    return 0


def run_options(options: Namespace) -> dict[str, Any]:
    """The fields of a `Run`."""
    return {
        name: getattr(options, name) for name in ("lang", "pipeline", "encoding", "text_column", "jobs")
    } | {
        "ray": options.ray_address or ("local" if options.ray else None),
        "time_limit": PARSER_SECONDS if options.time_limit is None else options.time_limit,
    }


class Tally:
    """Counts results as they pass."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter(read=0, flagged=0, failed=0)
        self.failures: list[str] = []

    def rows(self, results: Iterable[Tabled]) -> Iterator[Row]:
        for rows, flagged, failure in results:
            self.counts["failed" if failure else "read"] += 1
            self.counts["flagged"] += flagged
            if failure and len(self.failures) < SHOWN_FAILURES:
                self.failures.append(failure)
            yield from rows

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {name}" for name, count in self.counts.items())


class OtherColumnsError(Exception):
    """A later row passes through other columns than the first ones did."""


def _run(
    task: Task,
    options: Namespace,
    show: Callable[[Iterable[Row]], None],
    amend: Amend = lambda result: result,
) -> int:
    kind, report = table_format(options), options.report
    outputs = checked_outputs(options.corrections, options.output, report)
    run = Run(
        task,
        **run_options(options),
        progress=sys.stderr.isatty() and bool(outputs or not sys.stdout.isatty()),
    )

    def tabled(results: Iterable[Result]) -> Iterator[Tabled]:
        return map(task.tabled, map(amend, results))

    def emit(results: Iterable[Tabled], passed_through: Columns) -> Tally:
        rows = (tally := Tally()).rows(results)
        if kind:
            columns, codebook = task.layout.columns, codebook_rows(task.layout.codebook, passed_through)
            write_table(options.output, kind, {**columns, **passed_through}, rows, codebook, is_locked=True)
        else:
            show(rows)
        return tally

    def passed_so_far(journal: Journal) -> Columns:
        return column_types(map(task.layout.passed_through, journal.columns()))

    def results(journal: Journal, passed_through: Columns) -> Iterator[Tabled]:
        yield from tabled(map(Result.from_dict, journal)) if task.keeps_text else journal
        if passed_so_far(journal) != passed_through:
            raise OtherColumnsError

    def emit_journal(journal: Journal) -> Tally:
        """A file is written while the workers go on, and again in the rare case that its header was wrong."""
        with redirect_stdout(sys.stderr):  # Ray prints its warnings where a table may follow
            if options.output:
                journal.advance()
                with suppress(OtherColumnsError):
                    return emit(results(journal, passed := passed_so_far(journal)), passed)
            journal.finish()
        return emit(results(journal, passed := passed_so_far(journal)), passed)

    if not outputs and not run.ray and kind in (None, "jsonl"):
        tally = emit(tabled(run.results(options.paths, options.corrections)), {})
    else:
        with run.journal(
            options.paths,
            *outputs,
            # Corrections and a report need whole results; else the workers make the rows.
            digest=Result.to_dict if task.keeps_text else task.tabled,
            skipped=options.corrections,
            check_columns=partial(_check_kept_columns, options.keep_column),
        ) as journal:
            tally = emit_journal(journal)
            if report:
                _write_report(map(amend, map(Result.from_dict, journal)), report, options)
    for failure in tally.failures if kind else ():
        terminal.say(failure)
    terminal.say(f"{tally}." + (f" Wrote {' and '.join(map(str, outputs))}." if outputs else ""))
    return 1 if tally.counts["failed"] else 0


def _check_kept_columns(kept: list[str], names: Iterable[str]) -> None:
    if kept:
        from lawpipes.analysis.report.anonymous import check_kept_columns

        check_kept_columns(kept, names)


def _write_report(results: Iterable[Result], path: Path, options: Namespace) -> None:
    from lawpipes.analysis.report import write_report

    with replacing(path, is_locked=not options.output) as temporary:
        write_report(results, temporary, anonymous=options.anonymous, keep_columns=options.keep_column)
