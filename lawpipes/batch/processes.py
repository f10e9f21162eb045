"""Spreads batches over this machine's cores, and gives them back in order."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice

from lawpipes.batch.worker import Batch, Item

# Batches that wait for each process. More would only cost memory.
BACKLOG = 8
# A stopped run waits this long for the batches that have begun. OCR may take minutes over one.
GRACE_SECONDS = 1
THREADS = "/proc/self/task"
DIED = 'a worker process died: memory ran out, or a script with jobs lacks `if __name__ == "__main__":`'


def in_processes(
    worker: Callable[[Batch], list[Item]], batches: Iterable[Batch], jobs: int
) -> Iterator[list[Item]]:
    batches = iter(batches)
    first = list(islice(batches, 1))  # a library may start threads to read it
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(_start_method()), _follow_parent)
    pending: deque[Future[list[Item]]] = deque()
    try:
        for batch in chain(first, batches):
            pending.append(pool.submit(worker, batch))
            while pending and (len(pending) > BACKLOG * jobs or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise ChildProcessError(DIED) from error
    finally:
        _shut_down(pool)


def _shut_down(pool: ProcessPoolExecutor) -> None:
    workers = list(pool._processes.values())  # only Python 3.14 has `kill_workers`

    def kill() -> None:
        for worker in workers:
            worker.kill()

    late = threading.Timer(GRACE_SECONDS, kill)
    late.start()
    pool.shutdown(cancel_futures=True)
    late.cancel()
    late.join()


def _start_method() -> str:
    """A fork imports nothing again. It is safe only without other threads, which only Linux lists."""
    return "fork" if os.path.isdir(THREADS) and len(os.listdir(THREADS)) == 1 else "spawn"


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and don't outlive it if it is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.freeze()  # what a fork inherits is the parent's to clean up
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()
