"""All facts are invented."""

import numpy as np
import pytest

from lawpipes.lang.criminal_law import criminal_law
from lawpipes.ml.prediction.cases import Facts
from lawpipes.ml.prediction.clues import HALF_TELLING, Reader


def test_elements_count_less_in_long_facts():
    posing = "岑某冒充民警，骗得一部手机。"  # posed as a policeman
    lengths = [len(posing), HALF_TELLING, 5 * HALF_TELLING]
    many = [Facts(None, criminal_law("zh"), posing.ljust(length, "。"), {}) for length in lengths]
    reader = Reader({"charges": np.array(["招摇撞骗"])})
    told, _, against, *_ = reader._elements(
        many, np.arange(3), np.zeros(3, dtype=int), np.ones(3, dtype=bool)
    )
    assert told == pytest.approx([1, 0.5, 0.04], abs=0.01)
    assert against == pytest.approx(-told)
