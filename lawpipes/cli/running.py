"""Runs `extract`, `summarize` or `predict`, and sends the results to a table, a report or the terminal."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from lawpipes.batch.journal import Journal
from lawpipes.batch.runs import Run
from lawpipes.batch.tasks import Tabled, Task
from lawpipes.cli import terminal
from lawpipes.cli.outputs import checked_outputs, table_format, write_table
from lawpipes.columns import codebook_rows
from lawpipes.io.limits import PARSER_SECONDS
from lawpipes.io.rows import Row
from lawpipes.io.writers import Columns, column_types, replacing
from lawpipes.results import Result

SHOWN_FAILURES = 5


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

    @classmethod
    def of(cls, results: Iterable[Tabled]) -> "Tally":
        for _ in (tally := cls()).rows(results):
            pass
        return tally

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


@dataclass(frozen=True)
class Command:
    task: Task
    options: Namespace
    show: Callable[[Iterable[Row]], None]
    amend: Callable[[Result], Result] = lambda result: result

    def run(self) -> int:
        """Gives the exit status."""
        options, kind = self.options, table_format(self.options)
        outputs = checked_outputs(options.corrections, options.output, options.report)
        has_bar = sys.stderr.isatty() and bool(outputs or not sys.stdout.isatty())
        run = Run(self.task, **run_options(options), progress=has_bar)
        earlier, is_spared = [path for path in outputs if path.exists()], False
        if not outputs and not run.ray and kind in (None, "jsonl"):
            results = map(self.amend, run.results(options.paths, options.corrections))
            tally = self._emit(map(self.task.tabled, results), {})
        else:
            tabled = self.task.tabled_flat if kind in ("csv", "xlsx") else self.task.tabled
            with run.journal(
                options.paths,
                *outputs,
                # Corrections and a report need whole results; else the workers make the rows.
                digest=Result.to_dict if self.task.keeps_text else tabled,
                skipped=options.corrections,
                check_columns=partial(_check_kept_columns, options.keep_column),
            ) as journal:
                # A mistyped path or option must not cost the earlier results.
                is_spared = bool(earlier) and self._all_fail(journal)
                tally = Tally.of(self._tabled(journal)) if is_spared else self._write(journal)
        for failure in tally.failures if kind or is_spared else ():
            terminal.say(failure)
        if is_spared:
            raise ValueError(f"nothing could be read, so {earlier[0]} is left as it was")
        terminal.say(f"{tally}." + (f" Wrote {' and '.join(map(str, outputs))}." if outputs else ""))
        return 1 if tally.counts["failed"] else 0

    def _all_fail(self, journal: Journal) -> bool:
        with redirect_stdout(sys.stderr):
            return all(failure for _, _, failure in self._tabled(journal))

    def _write(self, journal: Journal) -> Tally:
        tally, options = self._write_table(journal), self.options
        if options.report:
            from lawpipes.analysis.report import write_report

            with replacing(options.report, is_locked=not options.output) as path:
                write_report(
                    self._results(journal),
                    path,
                    anonymous=options.anonymous,
                    keep_columns=options.keep_column,
                )
        return tally

    def _write_table(self, journal: Journal) -> Tally:
        """A file is written while the workers go on, and again in the rare case that its header was wrong."""

        def passed_so_far() -> Columns:
            return column_types(map(self.task.layout.passed_through, journal.columns()))

        def with_columns(passed: Columns) -> Iterator[Tabled]:
            yield from self._tabled(journal)
            if passed_so_far() != passed:
                raise OtherColumnsError

        with redirect_stdout(sys.stderr):  # Ray prints its warnings where a table may follow
            if self.options.output:
                journal.advance()
                with suppress(OtherColumnsError):
                    return self._emit(with_columns(passed := passed_so_far()), passed)
            journal.finish()
        return self._emit(self._tabled(journal), passed_so_far())

    def _results(self, journal: Journal) -> Iterator[Result]:
        return map(self.amend, map(Result.from_dict, journal))

    def _tabled(self, journal: Journal) -> Iterable[Tabled]:
        return map(self.task.tabled, self._results(journal)) if self.task.keeps_text else journal

    def _emit(self, results: Iterable[Tabled], passed: Columns) -> Tally:
        rows, layout = (tally := Tally()).rows(results), self.task.layout
        if kind := table_format(self.options):
            codebook = codebook_rows(layout.codebook, passed)
            write_table(
                self.options.output, kind, {**layout.columns, **passed}, rows, codebook, is_locked=True
            )
        else:
            self.show(rows)
        return tally


def _check_kept_columns(kept: list[str], names: Iterable[str]) -> None:
    if kept:
        from lawpipes.analysis.report.anonymous import check_kept_columns

        check_kept_columns(kept, names)
