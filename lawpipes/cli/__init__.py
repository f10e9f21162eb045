"""The command line. It imports only argparse until a command runs, so that `--help` is quick."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from lawpipes.cli.arguments import CAVEAT, make_parser
from lawpipes.cli.printable import printable

SEARCHING = ("index", "similar")
USAGE_ERROR, INTERRUPTED, BROKEN_PIPE = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    # One document's matrices are too small for threads, which would only fight with --jobs.
    for library in ("OMP", "OPENBLAS"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows has a code page without Hebrew or kanji
        sys.stdout.reconfigure(encoding="utf-8")
    try:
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
