"""Invented results, for tests that need no pipeline."""

import datetime
import json

from lawpipes.records import CourtCase, Defendant, Offence, Punishment
from lawpipes.results import Result, text_id_of


def defendant(months=12, family="drugs", **fields):
    terms = {"prison_months": months, "total_months": months, "custody_months": months}
    return Defendant(**{**terms, "currency": "ILS", "offences": [Offence("x", None, family)], **fields})


def result(source, *defendants, text=None, year=2020, instance="trial", court=None, number=None, **fields):
    text = f"the judgment {source}" if text is None else text
    case = CourtCase(court, instance, number, year and datetime.date(year, 3, 1))
    defaults = {"status": "ok" if defendants else "no_punishment", "case": case}
    defaults |= {"language": "he", "jurisdiction": "IL"}
    return Result(
        source, text=text, text_id=text_id_of(text), defendants=list(defendants), **(defaults | fields)
    )


def evidence(text, words, kind, quantity=1):
    return Punishment(kind, quantity, "months", text.index(words), text.index(words) + len(words))


def write_lines(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path
