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
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from lawpipes.io.limits import MAX_PARSER_MEMORY, MEGABYTE, OCR_PAGE_SECONDS, ReadError, read_error
from lawpipes.io.parsed import Progress

Answer = TypeVar("Answer")

SECONDS = 15.0  # for each file, and again for each megabyte of it
TIMED_OUT = 1  # the exit status that faulthandler gives
FAILED = 2


class Parser:
    """Its process starts with the first file, and again after each one that ended it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def answer(self, job: Callable[[Progress], Any], limit: float) -> Any:
        with self._lock:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            try:
                pickle.dump((job, limit), process.stdin)
                process.stdin.flush()
                return pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError):
                timed_out = process.wait() == TIMED_OUT
                self.close()
            except BaseException:  # after Ctrl-C, its late answer must not be taken for the next file's
                self.close()
                raise
        too_slow = f"reading the file took more than the limit of {limit:.0f} seconds; see --time-limit"
        return ReadError(too_slow if timed_out else "the file crashed its parser")

    def close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
        self._process = None


_parsers: dict[int, Parser] = {}  # by process id, since a fork must not share its parent's pipes


def isolated(job: Callable[[Progress], Answer], size: int, seconds: float = SECONDS) -> Answer:
    """The result of a job that can be pickled, for a file of `size` bytes. Any failure is a `ReadError`."""
    if os.getpid() not in _parsers:
        _parsers[os.getpid()] = Parser()
        atexit.register(_parsers[os.getpid()].close)
    answer = _parsers[os.getpid()].answer(job, seconds * (1 + size / MEGABYTE))
    if isinstance(answer, ReadError):
        raise answer
    return cast(Answer, answer)


def _start() -> subprocess.Popen[bytes]:
    # It imports from where we do, and -P keeps the working folder from coming first.
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    environment["OPENBLAS_NUM_THREADS"] = "1"  # each would reserve memory, and no parser multiplies matrices
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
    if not (process.stdout and process.stdout.read(1)):
        raise ChildProcessError(f"the process that parses files did not start: {' '.join(command)}")
    return process


def serve() -> None:
    """Do each job on standard input and answer with its result, until the parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_PARSER_MEMORY, MAX_PARSER_MEMORY))
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no answer

    def allow(seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True)

    try:
        answers.write(b"\n")
        while True:
            answers.flush()
            job, limit = pickle.load(sys.stdin.buffer)
            allow(limit)
            try:
                answer = job(partial(allow, limit + OCR_PAGE_SECONDS))
            except Exception as error:
                answer = read_error(error)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(answer, answers)
    finally:
        os._exit(FAILED)
