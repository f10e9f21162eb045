"""A record as plain columns, one number, word or truth value a cell, and the codebook that explains them."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from lawpipes.grounds import Bounds, Factor
from lawpipes.records import CourtCase, Defendant, Family, Reason


class Column(NamedTuple):
    type: Any  # str, float, int, bool, a list of one of these, or `object` for JSON
    meaning: str


Codebook = Mapping[str, Column]

FACTOR_MEANINGS = {
    Factor.CONFESSION: "admitted the offence",
    Factor.SURRENDER: "gave themselves up",
    Factor.GUILTY_PLEA: "pleaded guilty under a formal deal or procedure",
    Factor.AGREED_SENTENCE: "made a deal that fixed the sentence or its limits (Israel)",
    Factor.RECIDIVIST: "is a repeat offender by statute",
    Factor.ACCESSORY: "was a lesser party to the offence",
    Factor.ATTEMPT: "only attempted an offence of conviction",
    Factor.COMPENSATION: "repaid or compensated before the sentence, in whole or part",
    Factor.FORGIVENESS: "was forgiven by the victim",
    Factor.COOPERATION: "helped to catch others",
    Factor.MINOR: "was under age at the time of the offence",
    Factor.REHABILITATION: "is sentenced below the range for rehabilitation (Israel)",
}

DOCUMENT: Codebook = {
    "source": Column(str, "The file, archive member or table row; #2 is its second judgment."),
    "status": Column(str, "ok, no_punishment, unread (no order was understood), empty or error."),
    "message": Column(str, "Why the status is error or unread."),
}
OUTCOME: Codebook = {
    "no_punishment_reason": Column(str, f"Why there is no punishment: {', '.join(Reason)}."),
}
PROVENANCE: Codebook = {
    "judgment_number": Column(int, "The judgment's place in a text that holds several, from 1."),
    "jurisdiction": Column(str, "The legal system's ISO 3166 code. Don't pool two."),
    "language": Column(str, "The code of the pipeline that read the text."),
    "pipeline": Column(str, "The names and versions of the pipeline and of lawpipes."),
}
SENTENCE: Codebook = {
    "defendant_number": Column(int, "The record's place in the judgment, from 1."),
    "name": Column(str, "The defendant, as the order calls them."),
    "prison_months": Column(float, "Unsuspended imprisonment for this case. Empty for life or death."),
    "total_months": Column(float, "What must be served once earlier suspended terms are activated."),
    "custody_months": Column(float, "prison_months less what is served as service work."),
    "minimum_months": Column(float, "The lower bound of an indeterminate term."),
    "service_work": Column(bool, "The term is served as service work (Israel)."),
    "suspended_months": Column(list[float], "The length of each new suspended term."),
    "suspended_total_months": Column(float, "The sum of suspended_months."),
    "suspension_period_months": Column(float, "How long the longest condition runs."),
    "community_service_hours": Column(float, "Hours of community service."),
    "supervision_months": Column(float, "A non-custodial order, such as probation."),
    "fine": Column(float, "The sum of unconditional fines."),
    "restitution": Column(float, "All that the order makes this defendant pay to victims."),
    "currency": Column(str, "Of fine, restitution and amount."),
    "life": Column(bool, "Life imprisonment."),
    "death": Column(bool, "A death sentence, with or without reprieve."),
    "death_reprieve": Column(bool, "The death sentence has a reprieve (China)."),
    "convertible": Column(bool, "The term may be paid off (Taiwan)."),
    "partial": Column(bool, "An appeal changed a part of the sentence; the parts left standing are empty."),
}
OFFENCES: Codebook = {
    "offence_family": Column(str, f"Of the main offence: {', '.join(Family)}."),
    "main_offence": Column(str, "The gravest offence of conviction."),
    "offences": Column(list[str], "The offences of conviction, the main one first."),
    "offence_sections": Column(list[str], "Their sections of the statute."),
}
ARTICLES: Codebook = {"articles": Column(list[str], "The Criminal Law's articles that are applied (China).")}
PLEA: Codebook = {"plea_bargain": Column(bool, "The conviction followed a bargain of any kind (Israel).")}
DOUBTS: Codebook = {
    "needs_review": Column(bool, "The sentence was read with doubt. Check it before you count it."),
    "review_reason": Column(str, "Why."),
}
REVIEW: Codebook = {"review": Column(str, "confirmed or corrected, by a corrections file.")}
GROUNDS: Codebook = {
    "range_count": Column(int, "How many sentencing ranges the court sets (Israel)."),
    "range_low_months": Column(float, "The low bound of the court's range, where it sets one only."),
    "range_high_months": Column(float, "Its high bound."),
    "position_in_range": Column(float, "prison_months in that range: 0 at the low bound, 1 at the high."),
    "requested_low_months": Column(float, "The least term that the prosecution asks for."),
    "requested_high_months": Column(float, "The most; the same number where it asks for one term."),
    "requested_life_or_death": Column(bool, "It asks for life or death. Empty where no request was found."),
    "requested_range_low_months": Column(float, "The low bound of the prosecution's range (Israel)."),
    "requested_range_high_months": Column(float, "Its high bound."),
    "prior_record": Column(bool, "Has an earlier conviction. Empty where the judgment doesn't say."),
    **{
        factor.value: Column(bool, f"The court accepts that the defendant {meaning}. False: not stated.")
        for factor, meaning in FACTOR_MEANINGS.items()
    },
    "amount": Column(float, "The value that the court attributes to this defendant's offences."),
    "drug_grams": Column(float, "The weight of all drugs that it attributes to them."),
    "drugs": Column(list[str], "The kinds of drug."),
    "blood_alcohol": Column(float, "Milligrams in 100 ml of blood."),
    "sex": Column(str, "male or female, as stated or as the grammar shows."),
    "birth_year": Column(int, "Where a date or year of birth is written."),
}
GROUND_DOUBTS: Codebook = {
    "grounds_need_review": Column(bool, "One of the grounds was read with doubt."),
    "grounds_review_reason": Column(str, "Which, and why."),
}
GROUND_EVIDENCE: Codebook = {
    "grounds": Column(object, "The grounds whole, as JSON: each range, each drug, and evidence offsets."),
}
CASE: Codebook = {
    "court": Column(str, "As written."),
    "court_name": Column(str, "One spelling for each court."),
    "court_level": Column(str, "The court's rank in its system, such as district or supreme."),
    "region": Column(str, "The court's district, province, prefecture or county."),
    "instance": Column(str, "trial, appeal, final_appeal or retrial."),
    "case_number": Column(str, "As written."),
    "date": Column(str, "The day of the judgment, as YYYY-MM-DD."),
    "judgment_year": Column(int, "Its year."),
    "judges": Column(list[str], "Their names."),
    "outcome": Column(str, "Of an appeal or review: dismissed, reversed, remanded, approved or withdrawn."),
}
EVIDENCE: Codebook = {
    "evidence": Column(list[str], "The words behind the record."),
    "punishments": Column(object, "Each item of the order as JSON: kind, quantity, unit and offsets."),
}


def case_columns(case: CourtCase) -> dict[str, Any]:
    return case.to_dict() | {"judgment_year": case.date and case.date.year}


def defendant_columns(defendant: Defendant) -> dict[str, Any]:
    """The values of SENTENCE, OFFENCES, GROUNDS and their kin. None of them is infinite."""
    suspended = None if defendant.partial and not defendant.suspended_months else defendant.suspended_months
    return defendant.to_dict() | {
        "suspended_months": suspended,
        "suspended_total_months": None if suspended is None else round(sum(suspended), 2),
        "offence_family": defendant.offence_family,
        "main_offence": defendant.offences[0].name if defendant.offences else None,
        "offences": [offence.name for offence in defendant.offences],
        "offence_sections": [offence.section for offence in defendant.offences],
        **_ground_columns(defendant),
    }


def _ground_columns(defendant: Defendant) -> dict[str, Any]:
    grounds = defendant.grounds
    return {
        "range_count": len(grounds.ranges),
        **_bounds("range", grounds.ranges[0] if len(grounds.ranges) == 1 else None),
        "position_in_range": defendant.position_in_range,
        **_bounds("requested", grounds.requested),
        "requested_life_or_death": math.inf in grounds.requested if grounds.requested else None,
        **_bounds("requested_range", grounds.requested_range),
        "prior_record": grounds.prior_record,
        **{factor.value: factor in grounds.factors for factor in FACTOR_MEANINGS},
        "amount": grounds.amount,
        "drug_grams": grounds.drug_grams,
        "drugs": list(dict.fromkeys(drug.kind for drug in grounds.drugs)),
        "blood_alcohol": grounds.blood_alcohol,
        "sex": grounds.sex,
        "birth_year": grounds.birth_year,
        "grounds_need_review": bool(grounds.doubts),
        "grounds_review_reason": _listed_doubts(grounds.doubts) or None,
    }


def _listed_doubts(doubts: Mapping[str, str]) -> str:
    """Grounds that share a doubt are named together."""
    names: dict[str, list[str]] = {}
    for name, why in doubts.items():
        names.setdefault(why, []).append(name)
    return "; ".join(f"{', '.join(sharing)}: {why}" for why, sharing in names.items())


def _bounds(name: str, bounds: Bounds | None) -> dict[str, float | None]:
    low, high = (None if months == math.inf else months for months in bounds or (None, None))
    return {f"{name}_low_months": low, f"{name}_high_months": high}


def codebook_rows(codebook: Codebook, others: Iterable[str] = ()) -> list[dict[str, str]]:
    """A row for each column. `others` were passed through from an input table."""
    words = {str: "text", float: "number", int: "whole number", bool: "true or false", object: "JSON"}
    rows = [
        {"column": name, "type": words.get(kind, "list, joined by semicolons"), "meaning": meaning}
        for name, (kind, meaning) in codebook.items()
    ]
    return rows + [{"column": name, "type": "", "meaning": "From your input table."} for name in others]
