"""An order set out as a table: a row for each defendant, and a column for each kind of item."""

import re

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import MONTHS, SHEKELS
from lawpipes.lang.he.order.parties import DEFENDANT
from lawpipes.lang.he.order.wording.items import SERVICE_WORK
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.records import Kind

_GAP = r"[\s|]*"  # a cell ends in a space, a bar or a line break, by the format that it came from
# "suspended term": מאסר על תנאי; "fine": קנס
COLUMN = re.compile(
    "(?P<suspended>מאסר (?:על[ -]תנאי|מותנה))|(?P<prison>מאסר(?: בפועל)?)"
    "|(?P<fine>קנס)|(?P<restitution>פיצוי)"
)
# "defendant 1": נאשם 1
ROW = re.compile(rf"{_GAP}ה?נאש(?:ם|מת) (\d\d?)\b")
# "defendant, prison, fine; defendant 1": נאשם מאסר קנס\nנאשם 1
HEADER = re.compile(rf"{_GAP}(?:שם )?ה?נאשם(?:{_GAP}(?:{COLUMN.pattern})){{2,4}}(?={ROW.pattern})")
# "none": אין; "a dash": | -
OPENS_CELL = re.compile(f"{_GAP}(?P<empty>-+|אין)?")
# "as service work":  בעבודות שירות
AS_WORK = re.compile(rf" \(?ב?{SERVICE_WORK}\)?")
LONGEST_CELL = 40
MISFIT = "a table in the order has a cell that does not fit its column"


def read_table(text: str, header: re.Match[str]) -> tuple[list[Clause], int]:
    """Its items, and where it ends."""
    kinds = [Kind(column.lastgroup or "") for column in COLUMN.finditer(header[0])]
    clauses, end = [], header.end()
    while row := ROW.match(text, end):
        end = row.end()
        for kind in kinds:
            opening = OPENS_CELL.match(text, end)
            end = opening.end() if opening else end
            if opening and opening["empty"]:
                continue
            clause = _read_cell(text, end, kind)
            clause.who, end = (f"{DEFENDANT} {row[1]}",), clause.end
            clauses.append(clause)
    return clauses, end


def _read_cell(text: str, start: int, kind: Kind) -> Clause:
    unit = MONTHS if kind in (Kind.PRISON, Kind.SUSPENDED) else SHEKELS
    quantity = next(iter(find_quantities(text, start, start + LONGEST_CELL)), None)
    if quantity is None or quantity.start != start or quantity.unit != unit:
        return Clause(kind, start, start)
    as_work = AS_WORK.match(text, quantity.end)
    end = as_work.end() if as_work else quantity.end
    return Clause(kind, start, end, quantity.value, service_work=bool(as_work))
