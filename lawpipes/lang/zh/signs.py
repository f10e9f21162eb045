"""Which elements of an offence the facts tell of.

A rare charge has too few cases to learn its words from, and what sets two charges apart is often what is
not told. The table says both.
"""

import re
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("signs.csv")


@cache
def _rows() -> dict[str, list[str]]:
    rows = [line.split("\t") for line in TABLE.read_text("utf-8").splitlines() if not line.startswith("#")]
    return {charge: patterns for charges, _, *patterns in rows for charge in charges.split()}


@cache
def _patterns(charge: str) -> tuple[list[re.Pattern[str]], list[re.Pattern[str]]]:
    row = _rows().get(charge, [])
    return [re.compile(p) for p in row if p[0] != "!"], [re.compile(p[1:]) for p in row if p[0] == "!"]


def elements_told(charge: str, facts: str) -> tuple[int, int, int]:
    """How many are told, and how many are not; and 1 if something speaks against the charge, -1 if nothing
    of that kind does. All are 0 for a charge that the table lacks."""
    elements, objections = _patterns(charge)
    told = len([element for element in elements if element.search(facts)])
    against = sum([1 if objection.search(facts) else -1 for objection in objections])
    return told, len(elements) - told, against
