"""The cases with only what the figures need.

They are built from the lists below, so a new field stays out of an anonymous report until it is added here.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from decimal import ROUND_FLOOR, Context
from difflib import get_close_matches
from typing import Any

from lawpipes.analysis.corrections import FLAGS, TERMS
from lawpipes.analysis.report.cases import Case
from lawpipes.grounds import Factor, Grounds
from lawpipes.records import Family

OF_DOCUMENT = ("status", "no_punishment_reason", "jurisdiction", "language", "flagged", "review", "original")
OF_DEFENDANT = (
    *TERMS,
    *FLAGS,
    "suspended_months",
    "supervision_months",
    "community_service_hours",
    "fine",
    "restitution",
    "currency",
    "plea_bargain",
    "needs_review",
)
OF_GROUNDS = ("ranges", "requested", "requested_range", "prior_record", "sex")
ROUNDED_GROUNDS = ("amount", "drug_grams", "blood_alcohol")
COURT_WORDING = ("court_name", "court_level", "region", "outcome")
# Wording is cut from the text. If few judgments have it, it may hold more, or point to one case.
MIN_JUDGMENTS_OF_SHARED_WORDING = 5
RARE = "Others"

Shared = Callable[[str | None], str | None]


def check_kept_columns(keep_columns: Collection[str], columns: Iterable[str]) -> None:
    """It takes no more of `columns` than it needs, so they may come from reading the inputs."""
    unseen = iter(columns)
    seen: dict[str, None] = {}
    for name in keep_columns:
        while name not in seen and (column := next(unseen, None)) is not None:
            seen[column] = None
        if name not in seen:
            guess = "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, seen, 1))
            known = f"Its columns are {', '.join(map(repr, seen))}." if seen else "It has no columns."
            raise ValueError(f"the input has no column {name!r} to keep. {known}{guess}")


def anonymised(cases: Sequence[Case], keep_columns: Collection[str]) -> list[Case]:
    counted = (case for number, case in enumerate(cases) if case["original"] == number)
    judgments = Counter(wording for case in counted for wording in set(_wordings(case)))

    def shared(wording: str | None) -> str | None:
        return wording if not wording or judgments[wording] >= MIN_JUDGMENTS_OF_SHARED_WORDING else RARE

    return [
        {
            **{name: case[name] for name in OF_DOCUMENT},
            "case": {
                **{name: shared(wording) for name, wording in _court_wording(case).items()},
                "instance": case["case"]["instance"],
                "date": case["case"]["date"] and case["case"]["date"][:4],
            },
            "columns": [(name, cell) for name, cell in case["columns"] if name in keep_columns],
            "defendants": [_defendant(defendant, shared) for defendant in case["defendants"]],
        }
        for case in cases
    ]


def _court_wording(case: Case) -> dict[str, str | None]:
    court = case["case"]
    return {name: court[name] for name in COURT_WORDING} | {
        "court_name": court["court_name"] or court["court"]
    }


def _wordings(case: Case) -> Iterable[str | None]:
    yield from _court_wording(case).values()
    for defendant in case["defendants"]:
        yield from (offence["name"] for offence in defendant["offences"][:1])
        yield from (drug["kind"] for drug in defendant["grounds"]["drugs"])


def _defendant(defendant: Mapping[str, Any], shared: Shared) -> dict[str, Any]:
    grounds = defendant["grounds"]
    return {
        **{name: defendant[name] for name in OF_DEFENDANT},
        "offences": [
            {
                "name": shared(main["name"]),
                "family": main["family"] if main["family"] in list(Family) else "other",
            }
            for main in defendant["offences"][:1]
        ],
        "grounds": {
            **Grounds().to_dict(),
            **{name: grounds[name] for name in OF_GROUNDS},
            **{name: grounds[name] and _first_digit(grounds[name]) for name in ROUNDED_GROUNDS},
            "factors": [factor for factor in Factor if factor in grounds["factors"]],
            "doubts": dict.fromkeys(grounds["doubts"], "in doubt"),  # a reason may quote the text
            "drugs": [{"kind": shared(drug["kind"])} for drug in grounds["drugs"]],
        },
    }


def _first_digit(amount: float) -> float:
    """37,250 becomes 30,000. Rounding down keeps an amount in its band."""
    return float(Context(prec=1, rounding=ROUND_FLOOR).create_decimal(str(amount)))
