"""The commands and their options."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any, NoReturn

from lawpipes import __version__, shipped
from lawpipes.cli.printable import printable

CAVEAT = "Predictions reflect past cases and decide none. They are not legal advice."
INDEX = "index judgments for `similar`; the index holds their whole text"
FORMATS = ("csv", "xlsx", "jsonl", "parquet")
REPEATABLE: dict[str, Any] = {"action": "append", "default": []}
CORRECTIONS: dict[str, Any] = REPEATABLE | {
    "type": Path,
    "metavar": "FILE",
    "help": "apply corrections saved from a report",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def make_parser() -> ArgumentParser:
    parser = Parser("lawpipes", description="Read court judgments.")
    parser.add_argument("--version", action="version", version=f"lawpipes {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add_command(name: str, summary: str, epilog: str | None = None) -> ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", epilog=epilog
        )
        command.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help=f"write a table: .{', .'.join(FORMATS)}"
        )
        command.add_argument(
            "--format", choices=FORMATS, help="the table's format; without -o, it goes to standard output"
        )
        return command

    extract = add_command("extract", "give each defendant's sentence, with the words that prove it")
    _add_inputs(extract)
    extract.add_argument(
        "--columns", action="append", metavar="NAME,NAME", help="work out only these, with their doubts"
    )
    add = extract.add_argument_group("report and review").add_argument
    add(
        "--report",
        type=Path,
        metavar="FILE.html",
        help="write a page of statistics, with each judgment to review",
    )
    add("--anonymous", action="store_true", help="leave all text and names out of the report")
    add("--keep-column", **REPEATABLE, metavar="NAME", help="an input column that --anonymous keeps")
    add("--corrections", **CORRECTIONS)

    summarize = add_command("summarize", "give the key sentences of Japanese judgments")
    _add_inputs(summarize)
    summarize.add_argument(
        "-n", "--sentences", type=int, metavar="N", help="default: as many as the judgment needs"
    )

    predict = add_command("predict", "give the charges and terms that similar Chinese facts led to", CAVEAT)
    _add_inputs(predict)
    add = predict.add_argument
    add("--accused", **REPEATABLE, metavar="NAME", help="a defendant; default: those in the text")
    add("--known-charge", **REPEATABLE, metavar="NAME", help="predict the term for this charge")

    index = commands.add_parser("index", help=INDEX, description=f"{INDEX.capitalize()}.")
    index.add_argument(
        "-o", "--output", type=Path, required=True, metavar="INDEX", help="a new index, or one to add to"
    )
    _add_inputs(index)
    index.add_argument("--corrections", **CORRECTIONS)
    _add_search(add_command("similar", "give the cases most like a set of facts, and what they got"))

    agree = add_command("agree", "measure the agreement between label files")
    agree.add_argument("paths", nargs="+", type=Path, metavar="FILE", help="one for each labeller")
    agree.add_argument(
        "--field", metavar="NAME", help="the label to compare; default: each that the files share"
    )
    return parser


def _add_search(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "facts",
        metavar="FACTS",
        help="a file with the facts, an indictment or a judgment; - for standard input",
    )
    add(
        "--in",
        dest="paths",
        nargs="+",
        action="extend",
        required=True,
        metavar="PATH",
        help="an index, or judgments",
    )
    add("-n", type=int, default=10, metavar="N", help="at most so many cases; default: 10")
    add("--min-score", type=float, metavar="SCORE", help="from 0 to 1; default: only close cases")
    add("--report", type=Path, metavar="FILE.html", help="write a page that opens each judgment")
    add = command.add_argument_group("filters, each repeatable but --years").add_argument
    add("--offence", **REPEATABLE, metavar="NAME", help="a family, or part of an offence's name")
    add("--court-level", **REPEATABLE, metavar="LEVEL")
    add("--region", **REPEATABLE, metavar="NAME")
    add("--factor", **REPEATABLE, metavar="NAME", help="such as guilty_plea or clean_record")
    add("--years", metavar="FROM-TO", help="such as 2019, 2015-2020 or 2018-")
    _add_reading(command)


def _add_inputs(command: ArgumentParser) -> None:
    command.set_defaults(report=None, corrections=[], keep_column=[])
    command.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a Word, PDF, HTML, RTF, text or image file; a table or spreadsheet; "
        "a folder or archive of them; - for standard input",
    )
    _add_reading(command)


def _add_reading(command: ArgumentParser) -> None:
    add = command.add_argument_group("reading").add_argument
    add("--lang", metavar="CODE", help=f"{', '.join(shipped())}; default: by each document's wording")
    add("--encoding", metavar="NAME", help="of text files and tables; default: detected")
    add("--text-column", metavar="NAME", help="of tables; default: the one that holds the judgments")
    add(
        "--pipeline",
        metavar="PATH",
        help="a trained pipeline or its package, for the documents in its language",
    )
    add(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help="for parsing each file, and again for each MB of it",
    )
    add = command.add_argument_group("large runs").add_argument
    add("-j", "--jobs", type=int, metavar="N", help="processes; default: 1, or on Ray every core")
    add("--ray", action="store_true", help="run on Ray Data, on this machine")
    add("--ray-address", metavar="ADDRESS", help="run on this Ray cluster")
