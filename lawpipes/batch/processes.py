"""Spreads batches over this machine's cores, and gives them back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from lawpipes.batch.worker import Batch, Item

# Batches that wait for each process. More would only cost memory.
BACKLOG = 8


def in_processes(
    worker: Callable[[Batch], list[Item]], batches: Iterable[Batch], jobs: int
) -> Iterator[list[Item]]:
    # Forking is unsafe once a library or the progress bar has started a thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    pending: deque[Future[list[Item]]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(worker, batch))
            while pending and (len(pending) > BACKLOG * jobs or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise ChildProcessError("a worker process died, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and don't outlive it if it is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
