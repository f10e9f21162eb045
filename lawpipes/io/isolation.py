"""Parses files in a process of its own, which ends itself when one takes too long.

Only so can a parser inside a compiled library be stopped, on Windows too, and its crash costs one row.
`multiprocessing` would run the user's script again in that process.
"""

import atexit
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from lawpipes.io.limits import MAX_PARSER_MEMORY, MEGABYTE, OCR_PAGE_SECONDS, ReadError, read_error
from lawpipes.io.parsed import Progress

Answer = TypeVar("Answer")
Process = subprocess.Popen[bytes]

TIMED_OUT = 1 if sys.platform == "win32" else -signal.SIGALRM  # the exit status after `_end_in`
FAILED = 2
PIPE_SIZE = 2**19  # answers wait there until we have time for them

# The processes that wait for work, by the id of ours, since a fork must not share its parent's pipes.
_idle: dict[int, list[Process]] = defaultdict(list)


class Parsing:
    """Jobs that can be pickled, each with its file's size. A process starts on them while we go on."""

    def __init__(self, jobs: Iterable[tuple[Callable[[Progress], Any], int]], seconds: float) -> None:
        self._left = deque((job, seconds * (1 + size / MEGABYTE)) for job, size in jobs)
        self._process: Process | None = None
        self._send()

    def answers(self) -> list[Any]:
        """Any failure is a `ReadError`."""
        try:
            answers = [self._next_answer() for _ in range(len(self._left))]
            if self._process:
                _idle[os.getpid()].append(self._process)
                self._process = None
            return answers
        finally:  # after Ctrl-C, its late answer must not be taken for the next file's
            self.stop()

    def stop(self) -> None:
        if self._process:
            _end(self._process)
        self._process = None

    def _send(self) -> None:
        if not self._left:
            return
        process = self._process = _ready_process()
        assert process.stdin
        with suppress(OSError):  # it has died, as its first answer will show
            pickle.dump(self._left, process.stdin)
            process.stdin.flush()

    def _next_answer(self) -> Any:
        assert self._process and self._process.stdout
        _, limit = self._left.popleft()
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            timed_out = self._process.wait() == TIMED_OUT
        self.stop()
        self._send()
        too_slow = f"reading the file took more than the limit of {limit:.0f} seconds; see --time-limit"
        return ReadError(too_slow if timed_out else "the file crashed its parser")


def isolated(job: Callable[[Progress], Answer], size: int, seconds: float) -> Answer:
    (answer,) = Parsing([(job, size)], seconds).answers()
    if isinstance(answer, ReadError):
        raise answer
    return cast(Answer, answer)


def _ready_process() -> Process:
    with suppress(IndexError):
        while (process := _idle[os.getpid()].pop()).poll() is not None:
            _end(process)
        return process
    return _start()


def _end(process: Process) -> None:
    with suppress(OSError), process:
        process.kill()


@atexit.register
def _end_idle() -> None:
    for process in _idle.pop(os.getpid(), ()):
        _end(process)


def _start() -> Process:
    # It imports from where we do, and -P keeps the working folder from coming first.
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    environment["OPENBLAS_NUM_THREADS"] = "1"  # each would reserve memory, and no parser multiplies matrices
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
    if not (process.stdout and process.stdout.read(1)):
        raise ChildProcessError(f"the process that parses files did not start: {' '.join(command)}")
    return process


def _end_in(seconds: float) -> None:
    """With 0, never. Windows has no alarm; faulthandler may crash as it ends a process that runs Python."""
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


def serve() -> None:
    """Do each job on standard input and answer with its result, until the parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import fcntl
        import resource

        with suppress(OSError):  # the system allows less
            fcntl.fcntl(sys.stdout, fcntl.F_SETPIPE_SZ, PIPE_SIZE)
        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_PARSER_MEMORY, MAX_PARSER_MEMORY))
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no answer
    parent = os.getppid()

    def allow(seconds: float) -> None:
        if os.getppid() != parent:  # OCR would go on for minutes, for nobody
            os._exit(FAILED)
        _end_in(seconds)

    try:
        answers.write(b"\n")
        answers.flush()
        while True:
            for job, limit in pickle.load(sys.stdin.buffer):
                allow(limit)
                try:
                    answer = job(partial(allow, limit + OCR_PAGE_SECONDS))
                except Exception as error:
                    answer = read_error(error)
                _end_in(0)
                pickle.dump(answer, answers)
                answers.flush()
    finally:
        os._exit(FAILED)
