"""What each command does with its parsed arguments. Each returns the exit status."""

from argparse import Namespace
from pathlib import Path

from lawpipes.batch.tasks import Extract, Predict, Summarize
from lawpipes.cli import terminal
from lawpipes.cli.outputs import checked_outputs, table_format, write_table
from lawpipes.cli.running import Command
from lawpipes.io.files import expanded
from lawpipes.io.writers import column_types


def extract(options: Namespace) -> int:
    if (options.anonymous or options.keep_column) and not options.report:
        raise ValueError("--anonymous and --keep-column apply to a report; give --report too")
    if options.columns and not (options.output or options.format):
        raise ValueError("--columns applies to a table; give -o or --format too")
    options.corrections = list(map(Path, expanded(options.corrections)))
    task = Extract(
        bool(options.report), options.columns and tuple(options.columns), bool(options.corrections)
    )
    if not options.corrections:
        return Command(task, options, terminal.show_defendants).run()
    from lawpipes.analysis.corrections import read_corrections

    corrections = read_corrections(*options.corrections)
    status = Command(task, options, terminal.show_defendants, corrections.apply).run()
    if complaint := corrections.complaint:
        terminal.say(complaint)
    return status


def summarize(options: Namespace) -> int:
    return Command(Summarize(options.sentences), options, terminal.show_summaries).run()


def predict(options: Namespace) -> int:
    return Command(
        Predict(tuple(options.accused), tuple(options.known_charge)), options, terminal.show_predictions
    ).run()


def agree(options: Namespace) -> int:
    from lawpipes.analysis import agreement

    paths = list(map(Path, expanded(options.paths)))
    checked_outputs(paths, options.output)
    kind, rows = table_format(options), agreement.agree(paths, options.field)
    if kind:
        write_table(options.output, kind, column_types(rows), rows)
    else:
        terminal.show_table(rows)
    return 0
