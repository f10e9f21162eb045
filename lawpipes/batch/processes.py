"""Spreads batches over this machine's cores, and gives them back in order.

`ProcessPoolExecutor` cannot stop a batch that has begun, and hangs if a worker dies while it answers.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from multiprocessing.connection import wait
from queue import SimpleQueue
from traceback import format_exc
from typing import Any

from lawpipes.batch.worker import Batch, Item

# Batches that wait for each process. More would only cost memory.
BACKLOG = 8
IN_HAND = 2  # the next is sent while a process works on one
THREADS = "/proc/self/task"
DIED = "a worker process died, perhaps for lack of memory"
NO_START = 'a worker process did not start; with jobs, a script needs `if __name__ == "__main__":`'


def in_processes(
    worker: Callable[[Batch], list[Item]], batches: Iterable[Batch], jobs: int
) -> Iterator[list[Item]]:
    batches = iter(batches)
    first = list(islice(batches, jobs))  # a library may start threads to read them
    processes: list[_Process] = []
    free: SimpleQueue[_Process] = SimpleQueue()
    couriers = ThreadPoolExecutor(IN_HAND * jobs)
    pending: deque[Future[list[Item]]] = deque()

    def delivered(batch: Batch) -> list[Item]:
        process = free.get()
        try:
            return process.answer(batch)
        finally:
            free.put(process)

    try:
        processes.extend(_Process(worker) for _ in first)
        for process in processes * IN_HAND:
            free.put(process)
        for batch in chain(first, batches):
            pending.append(couriers.submit(delivered, batch))
            while pending and (len(pending) > BACKLOG * jobs or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for process in processes:
            process.kill()
        couriers.shutdown(cancel_futures=True)
        for process in processes:
            process.close()


class _Process:
    """It shares no pipe or lock with the others, so it may die at any moment."""

    def __init__(self, worker: Callable[[Batch], Any]) -> None:
        context: Any = multiprocessing.get_context(_start_method())
        self._pipe, theirs = context.Pipe()
        self._sending, self._receiving = threading.Lock(), threading.Lock()
        self._has_started = False
        self._process = context.Process(target=_serve, args=(worker, theirs), daemon=True)
        with theirs:
            self._process.start()

    def answer(self, batch: Batch) -> Any:
        try:
            with self._sending:
                if not self._has_started:
                    self._await_start()
                self._pipe.send(batch)
                self._receiving.acquire()  # answers come in the order of sending
            try:
                answer = self._pipe.recv()
            finally:
                self._receiving.release()
        except (EOFError, OSError) as error:
            raise ChildProcessError(DIED if self._has_started else NO_START) from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _await_start(self) -> None:
        """On Windows, the pipe stays open if the process dies before it has taken its end."""
        if self._pipe not in wait([self._pipe, self._process.sentinel]):
            raise EOFError
        self._has_started = self._pipe.recv()

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._process.join()
        self._pipe.close()


def _start_method() -> str:
    """A fork imports nothing again. It is safe only without other threads, which only Linux lists."""
    return "fork" if os.path.isdir(THREADS) and len(os.listdir(THREADS)) == 1 else "spawn"


def _serve(worker: Callable[[Batch], Any], pipe: Any) -> None:
    _follow_parent()
    with suppress(EOFError, OSError):  # the parent is gone
        pipe.send(True)
        while batch := pipe.recv():
            try:
                answer = worker(batch)
            except Exception as error:
                error.add_note(format_exc())
                answer = error
            with suppress(AttributeError, OSError, ValueError):  # there is none, or it is closed
                sys.stdout.flush()  # a user's component may print
            pipe.send(answer)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and don't outlive it if it is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    multiprocessing.current_process().daemon = False  # a user's component may start processes
    gc.freeze()  # what a fork inherits is the parent's to clean up
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()
