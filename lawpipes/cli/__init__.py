"""The command line. It imports only argparse until a command runs, so that `--help` is quick."""

import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper

from lawpipes.cli.arguments import CAVEAT, make_parser
from lawpipes.cli.printable import printable

SEARCHING = ("index", "similar")
USAGE_ERROR, SIGNALLED, INTERRUPTED, BROKEN_PIPE = 2, 128, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    # One document's matrices are too small for threads, which would only fight with --jobs.
    for library in ("OMP", "OPENBLAS"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows has a code page without Hebrew or kanji
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        with _tidy_ending():
            return _run(options)
    except BrokenPipeError:  # as in `lawpipes ... | head`; Python would complain of it again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except KeyboardInterrupt:
        print("Interrupted." + " Run the same command again to finish." * _resumes(options), file=sys.stderr)
        return INTERRUPTED
    except (ValueError, OSError, ImportError) as error:
        print(printable(f"lawpipes: {_cause(error)}"), file=sys.stderr)
        return USAGE_ERROR


@contextmanager
def _tidy_ending() -> Iterator[None]:
    """`kill` and a closed terminal remove the temporary copies of users' text, as Ctrl-C does."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]  # not under nohup
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(SIGNALLED + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _resumes(options: Namespace) -> bool:
    """Whether the work so far was kept, beside an output or in an index."""
    if options.command in ("similar", "agree") or "-" in options.paths:
        return False
    return bool(options.output or options.report)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def _run(options: Namespace) -> int:
    commands = import_module(f"{__name__}.{'searching' if options.command in SEARCHING else 'commands'}")
    if options.command == "predict":
        print(CAVEAT, file=sys.stderr)
    return getattr(commands, options.command)(options)
