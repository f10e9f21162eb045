"""All facts are invented."""

import pytest

from lawpipes.lang.zh.signs import _rows, elements_told
from lawpipes.lang.zh.statute import charges


@pytest.mark.parametrize(
    ("charge", "facts", "expected"),
    [
        ("招摇撞骗", "岑某冒充民警，骗得一部手机。", (1, 0, -1)),  # posed as a policeman
        ("招摇撞骗", "岑某冒充部队军官，骗得一部手机。", (0, 1, 1)),  # posed as an army officer
        ("诈骗", "岑某冒充民警，骗得一部手机。", (2, 0, 1)),
        ("交通肇事", "岑某驾车与行人相撞，负主要责任。", (2, 1, -1)),  # nobody died
        ("走私", "岑某走私货物。", (0, 0, 0)),  # a group label, which the table lacks
    ],
)
def test_elements_told(charge, facts, expected):
    assert elements_told(charge, facts) == expected


def test_every_row_is_of_a_charge_and_needs_words():
    assert _rows().keys() <= charges().keys()
    for charge in _rows():
        told, missing, against = elements_told(charge, "")
        assert told == 0 < missing and against <= 0


def test_every_charge_in_force_has_a_row():
    assert {charge.current_name for charge in charges().values()} <= _rows().keys()
