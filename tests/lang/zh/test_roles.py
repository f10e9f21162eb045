"""All names and texts are invented."""

import pytest

from lawpipes.lang.criminal_law import Role
from lawpipes.lang.zh.accused import find_mentions
from lawpipes.lang.zh.roles import namings

CEN, PU = "岑某", "蒲某"


def named(facts, names=(CEN, PU)):
    found = namings(facts, find_mentions(facts, names))
    return [(facts[start:end], who, role) for start, end, who, role in found]


@pytest.mark.parametrize(
    ("facts", "role"),
    [
        ("岑某撬锁，蒲某望风。", Role.ACTS),  # Pu keeps watch
        ("岑某撬锁，在门口由蒲某望风。", Role.ACTS),
        ("岑某为了讨债，交给同伙并由蒲某看守。", Role.ACTS),  # it falls to Pu to guard
        ("岑某开设赌场，雇佣了蒲某发牌。", Role.JOINS),  # hires Pu to deal
        ("岑某回家，明知蒲某在逃。", Role.OBJECT),  # knows that Pu is wanted
        ("岑某持棍殴打蒲某。", Role.OBJECT),  # beats Pu
    ],
)
def test_the_words_before_a_name_give_its_role(facts, role):
    assert named(facts) == [(CEN, (CEN,), Role.ACTS), (PU, (PU,), role)]


@pytest.mark.parametrize(
    "listed", ["被告人岑某、蒲某", "岑某伙同被告人蒲某", "岑某（绰号老虎）、冉某（在逃）和蒲某"]
)
def test_a_list_is_one_naming(listed):
    assert named(f"当晚{listed}撬锁。") == [(listed, (CEN, PU), Role.ACTS)]


def test_someone_else_acts_unless_that_is_a_defendant():
    # Cen picks a lock, the victim calls the police, and Pu runs.
    assert [who for _, who, _ in named("岑某撬锁，被害人报警，蒲某逃走。")] == [(CEN,), (), (PU,)]


def test_a_sole_defendant_always_acts():
    assert named("当晚，民警抓获被告人岑某。", [CEN]) == [("被告人岑某", (CEN,), Role.ACTS)]
