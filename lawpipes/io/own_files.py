"""Files that lawpipes wrote. A run may replace them, and never takes them for judgments."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from lawpipes.io.columns import USUAL_NAMES, find_column, prose_columns
from lawpipes.io.limits import ReadError

RESULT_COLUMNS = frozenset({"source", "status", "message"})
QUOTING_COLUMNS = RESULT_COLUMNS | {
    *("evidence", "punishments", "grounds", "review_reason"),
    *("summary", "range_basis", "unfamiliar_reason", "passage", "alike", "differs"),
}
CORRECTION_COLUMNS = frozenset({"format_version", "text_id", "verdict"})
SQLITE = b"SQLite format 3\x00"
PROGRESS_TABLE = b"CREATE TABLE run (fingerprint"
# 0.1.0 named no generator.
REPORT = re.compile(
    rb'<!doctype html>.*?(?:<meta name="generator" content="lawpipes|'
    rb"form-action 'none'.*<title>Sentencing report</title>)",
    re.DOTALL,
)
INDEX_MARK = "lawpipes-index.json"  # in an index's folder
MARK_SIZE = 8192  # each mark stands within so many bytes of the start


class OwnFileError(ReadError):
    """It is an error only where the user named the file: a folder may hold our earlier results."""


def is_index(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, INDEX_MARK))


def is_report(head: bytes) -> bool:
    return bool(REPORT.match(head))


def is_progress_file(head: bytes) -> bool:
    return head.startswith(SQLITE) and PROGRESS_TABLE in head


def are_results(rows: Sequence[Mapping[str, Any]], our_columns: Collection[str] = ()) -> bool:
    """A table with our header, to which nobody has added the judgments."""
    if not RESULT_COLUMNS.issubset(rows[0]):
        return False
    ours = QUOTING_COLUMNS.union(our_columns)
    added = [{name: cell for name, cell in row.items() if name not in ours} for row in rows]
    return find_column(added[0], USUAL_NAMES) is None and not prose_columns(added)


def refuse_own_document(head: bytes) -> None:
    if is_report(head):
        raise OwnFileError("this is a report by lawpipes, not a judgment")
    if head.startswith(SQLITE):
        raise ReadError("this is a database, such as lawpipes' progress file, not a judgment")


def refuse_own_table(rows: Sequence[Mapping[str, Any]], text_column: str | None) -> None:
    if CORRECTION_COLUMNS.issubset(rows[0]):
        raise ReadError("this file holds corrections, not judgments; give it with --corrections")
    if not (text_column and find_column(rows[0], [text_column])) and are_results(rows):
        raise OwnFileError("this table holds lawpipes' results, not judgments")
