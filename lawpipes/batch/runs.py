"""A whole run: from paths to results, streamed or kept in a journal."""

import codecs
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from lawpipes import TRAINED
from lawpipes.batch.journal import Digest, Journal, Scribe, fingerprint
from lawpipes.batch.outputs import spared_inputs
from lawpipes.batch.tasks import Task
from lawpipes.batch.texts import Texts, checked_paths, text_inputs
from lawpipes.batch.worker import Batch, Item, Position, Source, Worker, batches, parse_ahead
from lawpipes.collector import no_collections
from lawpipes.io.files import AnyPath, Paths, input_files
from lawpipes.io.inputs import Reader
from lawpipes.io.limits import PARSER_SECONDS
from lawpipes.io.writers import companion
from lawpipes.lang import LANGUAGES
from lawpipes.results import Result

LONGEST_TIME_LIMIT = 86_400

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Run:
    """A task, and the options that every command takes. docs/cli.md describes them."""

    task: Task
    lang: str | None = None
    pipeline: AnyPath | None = None
    encoding: str | None = None
    text_column: str | None = None
    jobs: int | None = None
    ray: str | None = None
    progress: bool = False
    time_limit: float = PARSER_SECONDS

    def __post_init__(self) -> None:
        if self.lang not in (None, *LANGUAGES):
            raise ValueError(f"lawpipes reads {', '.join(LANGUAGES)}, not {self.lang!r}")
        if self.jobs is not None and self.jobs < 1:
            raise ValueError("jobs must be at least 1")
        if not 0 < self.time_limit <= LONGEST_TIME_LIMIT:
            raise ValueError(f"the time limit must be above 0 and at most {LONGEST_TIME_LIMIT:,} seconds")
        try:
            codecs.lookup(self.encoding or "utf-8")
        except LookupError:
            raise ValueError(f"{self.encoding!r} is no known encoding") from None

    @property
    def reader(self) -> Reader:
        return Reader(self.encoding, self.text_column, self.time_limit)

    @property
    def worker(self) -> Worker:
        name = self.pipeline and os.fspath(self.pipeline)
        is_folder = name and name not in LANGUAGES and os.path.isdir(name)
        return Worker(
            self.task,
            self.lang,
            os.path.abspath(name) if name and is_folder else name or None,
            self.time_limit,
        )

    def results(
        self, paths: Paths | None = None, skipped: Sequence[AnyPath] = (), *, texts: Texts | None = None
    ) -> Iterator[Result]:
        """One for each judgment, in the order of the input. Memory doesn't grow with their number."""
        return self.digests(_whole, paths, skipped, texts=texts)

    def digests(
        self,
        digest: Callable[[Result], Kept],
        paths: Paths | None = None,
        skipped: Sequence[AnyPath] = (),
        *,
        texts: Texts | None = None,
    ) -> Iterator[Kept]:
        """What `digest` makes of each result, in the worker that read it."""
        with self._sources(paths, texts, skipped) as sources:
            for done in self._batches(partial(_digested, self.worker, digest), sources, Position(), 0):
                yield from (each for _, judgments in done for each in judgments)

    @contextmanager
    def journal(
        self,
        paths: Paths,
        *outputs: Path,
        digest: Digest = Result.to_dict,
        skipped: Sequence[AnyPath] = (),
        check_columns: Callable[[Iterator[str]], None] = lambda names: None,
    ) -> Iterator[Journal]:
        """Each result's `digest`, to write `outputs` from. If the block is cut short, the same run resumes.

        Before any work, `check_columns` may draw on the names of the input tables' columns, and raise.
        """
        progress = companion(outputs[0], "progress") if outputs else None
        with spared_inputs(
            paths, [*outputs, *filter(None, [progress])], skipped, self.task.layout.columns
        ) as files:
            inputs = (item for file in files for item in self.reader.inputs(file))
            check_columns(str(name) for item in inputs for name in item.columns)
            weights = sorted(
                [*TRAINED.glob("*/*"), *(Path(self.pipeline).glob("*") if self.pipeline else ())]
            )
            settings = self.worker, digest.__qualname__, self.reader, [file.source for file in files]
            run = fingerprint(settings, [*weights, *(file.path for file in files)])
            with Journal(progress, run) as journal:
                work = self._batches(Scribe(self.worker, digest), files, journal.position(), len(journal))
                with closing(work) as journal.work:
                    yield journal
                    journal.finish()

    def _sources(
        self, paths: Paths | None, texts: Texts | None, skipped: Sequence[AnyPath]
    ) -> AbstractContextManager[Sequence[Source]]:
        if paths is not None and texts is None:
            return input_files(checked_paths(paths), skipped)
        if texts is not None and paths is None:
            return nullcontext(text_inputs(texts, self.text_column))
        raise ValueError("give either paths or texts")

    def _batches(
        self, worker: Callable[[Batch], list[Item]], files: Sequence[Source], start: Position, earlier: int
    ) -> Generator[list[Item], None, None]:
        if self.ray and files:
            from lawpipes.batch.cluster import on_ray

            work = on_ray(worker, files, self.reader, start, self.ray, self.jobs)
        elif self.jobs and self.jobs > 1:
            from lawpipes.batch.processes import in_processes

            work = in_processes(worker, batches(files, self.reader, start), self.jobs)
        else:
            work = map(worker, parse_ahead(batches(files, self.reader, start), self.time_limit))
        yield from _with_bar(work, len(files), start, earlier) if self.progress else work


def _whole(result: Result) -> Result:
    return result


@no_collections()
def _digested(worker: Worker, digest: Callable[[Result], Kept], batch: Batch) -> list[tuple[int, list[Kept]]]:
    return [(index, list(map(digest, results))) for index, results in worker(batch)]


def _with_bar(
    work: Iterator[list[Item]], files: int, start: Position, documents: int
) -> Iterator[list[Item]]:
    """Counts files, since nobody knows how many documents an archive or a table holds before reading it."""
    from tqdm import tqdm

    class Bar(tqdm):
        monitor_interval = 0  # its thread would keep the workers from being forked

    with Bar(total=files, initial=start.file, unit="file", leave=False, miniters=0) as bar:
        for done in work:
            documents += len(done)
            bar.set_postfix_str(f"{documents:,} documents", refresh=False)
            bar.update(done[-1][0] - bar.n)
            yield done
