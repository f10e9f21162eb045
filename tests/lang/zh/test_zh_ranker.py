"""The ranker of mainland totals. All texts and names are invented."""

import random

import numpy as np

from scripts.train_totals import Problem, examples_of


def judgment(number, price, taken):
    return {
        "id": str(number),
        "text": f"被告人池远，男。经审理查明：池远谎称有价值{price}元的木材，骗得货款{taken}元。"
        f"本院认为，池远骗取{taken}元，其行为已构成诈骗罪。判决如下：被告人池远犯诈骗罪，判处有期徒刑一年。",
    }


def test_learns_from_the_totals_in_the_reasons():
    rng = random.Random(5)
    rows = [judgment(n, rng.randrange(50_000, 90_000), rng.randrange(3000, 9000)) for n in range(20)]
    examples = [example for row in rows for _, example in examples_of(row, ())]
    assert len(examples) == 20 and not any(example.rules_are_right for example in examples)
    problem = Problem(examples)
    chances = problem.chances(problem.fit(np.ones(20, bool)))
    assert (np.bincount(problem.group, chances * problem.right) > 0.8).all()
