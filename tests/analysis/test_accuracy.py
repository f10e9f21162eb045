import pytest

from lawpipes.analysis.accuracy import Comparison, score_records, score_terms
from lawpipes.analysis.errors import Cause, cause_of, error_table
from lawpipes.records import Defendant


def term(months, **fields):
    return Defendant(**{"prison_months": months, "total_months": months} | fields)


def test_scores_count_missed_and_invented_defendants():
    scores = score_records(
        [
            Comparison([term(6.03, suspended_months=[4, 8])], [term(6, suspended_months=[8, 4])], "ok"),
            Comparison([term(6)], [term(6), term(9)], "ok"),
            Comparison([term(6), term(9)], [term(6)], "ok"),
            Comparison([term(5, needs_review=True)], [term(6)], "ok"),
            Comparison([], [term(6)], "unread"),
        ]
    )
    assert (scores["whole"], scores["prison_months"], scores["flagged"]) == (0.2, 0.5, 0.2)
    assert (scores["unflagged_prison_months"], scores["mean_error"]) == (0.6, 2.6717)


def test_no_answer_is_not_an_exact_zero():
    assert score_terms([(None, 0), (10, 6)]) == {"exact_term": 0, "mean_error": 2}


@pytest.mark.parametrize(
    ("found", "gold", "roles", "cause"),
    [
        (term(8), term(0, suspended_months=[8]), [], Cause.SUSPENDED_TERM),
        (term(0, suspended_months=[8]), term(8), [], Cause.SUSPENDED_TERM),
        (term(16), term(10, total_months=16), ["actual"], Cause.EARLIER_CASE),
        (term(40), term(10), ["precedent"], Cause.EARLIER_CASE),
        (term(1), term(0), ["fine"], Cause.FINE),
        (term(1), term(0), ["procedure"], Cause.PROCEDURE),
        (term(1), term(10), ["actual"], Cause.OTHER),
    ],
)
def test_causes(found, gold, roles, cause):
    assert cause_of(found, gold, roles) == cause


def test_the_table_gives_the_cases_behind_each_count(he):
    doc = he("אני גוזר על הנאשם 8 חודשי מאסר.")
    table = error_table([("right", doc, [term(8)]), ("wrong", doc, [term(0, suspended_months=[8]), term(3)])])
    (wrong,), (missed,) = table[Cause.SUSPENDED_TERM], table[Cause.OTHER]
    assert (wrong.id, wrong.found, wrong.gold, wrong.evidence) == ("wrong", 8, 0, "8 חודשי מאסר.")
    assert (missed.defendant, missed.found) == (2, None)
