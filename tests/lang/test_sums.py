import random

import pytest

from lawpipes.rules.sums import Figure, addends


def total(*acts):
    """A value in a list is marked as a total."""
    figures = [
        Figure(0, 1, value[0] if isinstance(value, list) else value, act, is_total=isinstance(value, list))
        for act, values in enumerate(acts)
        for value in values
    ]
    return sum(figure.value for figure in addends(figures))


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([(500, 700, [1200])], 1200),
        ([([1200], 500, 700)], 1200),
        ([(500,), (500,)], 1000),
        ([(1365,), (1365,)], 1365),
        ([(1000,), (2000,), (3000,)], 6000),
        ([([30000],), (20100,), (9950,)], 30000),
    ],
)
def test_each_sum_counts_once(acts, expected):
    assert total(*acts) == expected


def test_subtotals_never_change_the_total():
    rng = random.Random(13)
    for _ in range(200):
        acts = [rng.sample(range(100_001, 999_999, 2), rng.randint(2, 4)) for _ in range(rng.randint(1, 4))]
        with_subtotals = [[*act, [sum(act)]] if rng.random() < 0.5 else act for act in acts]
        assert total(*with_subtotals) == sum(map(sum, acts))
