"""The grounds of whole judgments, all invented.

In the file, `#` opens one with its name and charge. Each `@` line is a defendant's request in months, record,
factors, amount and grams. `?` is not checked, and `N` or nothing is None.
"""

import re
from pathlib import Path

import pytest

from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment

SAMPLES = Path(__file__).with_name("invented_judgments.txt").read_text(encoding="utf-8").split("#")[1:]
OF_ORDER = re.compile("(?:処する|猶予する|付する|破棄する|追徴する|無罪)。$")
PARSERS = {
    "requested": lambda cell: None if cell == "N" else ([float(at) for at in cell.split("-")] * 2)[:2],
    "prior_record": {"T": True, "F": False, "N": None}.get,
    "factors": lambda cell: sorted(cell.split()),
    "amount": lambda cell: float(cell) if cell else None,
    "drug_grams": lambda cell: float(cell) if cell else None,
}


def read(sample, width=None):
    heading, *lines = (line for line in sample.strip().splitlines() if not line.startswith("@"))
    cut = next(row for row, line in enumerate(lines) if not OF_ORDER.search(line))
    lines = [
        f"{heading.split()[1]}被告事件",
        "主　文",
        *lines[:cut],
        "理　由",
        *lines[cut:],
        "裁判官　池田遠",
    ]
    if width:
        lines = [line[at : at + width] for line in lines for at in range(0, len(line), width)]
    return [record.grounds for record in read_judgment(judgment_class("ja")("\n".join(lines))).defendants]


@pytest.mark.parametrize("width", [None, 23])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.split()[0])
def test_grounds(sample, width):
    rows = [f"{line[1:]}|".split("|") for line in sample.splitlines() if line.startswith("@")]
    for cells, grounds in zip(rows, read(sample, width), strict=True):
        found = vars(grounds) | {"factors": sorted(grounds.factors)}
        wanted = {
            field: parse(cell)
            for (field, parse), cell in zip(PARSERS.items(), cells, strict=False)
            if cell != "?"
        }
        assert {field: found[field] for field in wanted} == wanted
