import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.clauses import Clause
from lawpipes.lang.tally import tally
from lawpipes.records import Kind


def item(kind, quantity=None, **modifiers):
    return Clause(kind, 0, 1, quantity, **modifiers)


@pytest.mark.parametrize(
    ("clauses", "prison", "total", "suspended"),
    [
        ([item(Kind.PRISON, 48), item(Kind.SERVED_PART, 30)], 30, 30, [18]),
        ([item(Kind.PRISON, 24), item(Kind.SUSPENSION, 4)], 20, 20, [4]),
        ([item(Kind.PRISON, 24), item(Kind.SUSPENSION)], 0, 0, [24]),
        ([item(Kind.PRISON, 10), item(Kind.ACTIVATED, 6)], 10, 16, []),
        ([item(Kind.PRISON, 10), item(Kind.ACTIVATED, 6, concurrent=4)], 10, 12, []),
        ([item(Kind.PRISON, 10), item(Kind.ACTIVATED, 6), item(Kind.TOTAL, 13)], 10, 13, []),
        ([item(Kind.PRISON, 12), item(Kind.PRISON, 8), item(Kind.PRISON, 15, combined=True)], 15, 15, []),
        ([item(Kind.LIFE), item(Kind.PRISON, 60)], None, None, []),
        ([item(Kind.NO_PENALTY)], 0, 0, []),
    ],
)
def test_arithmetic(clauses, prison, total, suspended):
    fields, doubts = tally(clauses)
    assert (fields["prison_months"], fields["total_months"]) == (prison, total)
    assert (fields["suspended_months"], doubts) == (suspended, [])


def test_a_term_without_a_length_is_unknown_and_not_zero():
    fields, doubts = tally([item(Kind.PRISON)])
    assert fields["prison_months"] is None
    assert doubts == ["the prison term has no stated length"]


@given(st.integers(1, 200), st.lists(st.tuples(st.integers(1, 36), st.integers(0, 36)), max_size=4))
def test_a_total_lies_between_the_longest_part_and_their_sum(prison, activated):
    clauses = [item(Kind.ACTIVATED, months, concurrent=overlap) for months, overlap in activated]
    parts = [prison, *(months for months, _ in activated)]
    assert max(parts) <= tally([item(Kind.PRISON, prison), *clauses])[0]["total_months"] <= sum(parts)
