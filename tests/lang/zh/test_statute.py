import math

import pytest

from lawpipes.lang.zh.statute import LAW_VERSION, TABLE, TermRange, charges, term_class
from scripts.derive_statute import defining_texts, derive_charges, read_law, term_range

LIFE = math.inf

# An invented code in the style of the Criminal Law.
LAW = """第二编　分则
第一章　妨害园林罪
第一节　损害花木罪
第一条　【折花罪】折花的，处二年以下有期徒刑或者拘役；情节严重的，处二年以上五年以下有期徒刑。
【摘果罪】摘果的，依照前款的规定处罚。
单位犯前款罪的，对主管人员处一年以下有期徒刑。
第一条之一　【踏草罪】踏草的，处拘役，并处罚金。
【伐树罪】踏草并且伐树的，依照本法第二条的规定定罪处罚。
第二章　妨害山林罪
第二条　【伐树罪】伐树的，处无期徒刑或者十年以上有期徒刑；情节较轻的，处三年以上十年以下有期徒刑。
第三条　【烧山罪】有下列情形之一的，处五年以下有期徒刑：
（一）在山上生火的。
犯前款罪，致人死亡的，处五年以上有期徒刑。
附则
第四条　【施行罪】处拘役。
"""


def test_intentional_injury_has_the_vectors_of_the_paper():
    injury = charges()["故意伤害"]
    assert injury.article == 234
    assert injury.serious.vector() == [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]
    assert injury.less_serious.vector() == [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("name", "article", "less_serious", "serious"),
    [
        ("故意杀人", (232, 0), (36, 120), (120, LIFE)),  # the law states the heavier range first
        ("危险驾驶", (133, 1), (0, 6), (0, 6)),  # one range only
        ("放火", (114, 0), (36, 120), (120, LIFE)),  # two articles
        ("受贿", (385, 0), (0, 36), (36, LIFE)),  # punished under the article on embezzlement
        ("挪用公款", (384, 0), (0, 60), (60, LIFE)),  # an earlier article refers to it
        ("非法组织卖血", (333, 0), (0, 60), (0, 60)),  # two charges in one paragraph
        ("强迫卖血", (333, 0), (60, 120), (60, 120)),
        ("骗购外汇", (190, 0), (0, 60), (60, LIFE)),  # from a decision outside the code
        ("徇私舞弊低价折股、出售国有资产", (169, 0), (0, 36), (36, 84)),  # renamed in 2024
        ("非法获取公民个人信息", (253, 1), (0, 36), (36, 84)),  # a former name
    ],
)
def test_table(name, article, less_serious, serious):
    charge = charges()[name]
    assert (charge.article, charge.insertion) == article
    assert (charge.less_serious, charge.serious) == (less_serious, serious)


def test_every_row_is_consistent():
    for charge in charges().values():
        assert charge.less_serious.low < charge.less_serious.high <= charge.serious.high
        assert any(charge.less_serious.vector())
        assert any(charge.serious.vector())
        assert charges()[charge.current_name].article == charge.article


def test_the_table_states_its_version_of_the_law():
    assert TABLE.read_text("utf-8").startswith(f"# {LAW_VERSION}\n")


@pytest.mark.parametrize(
    ("months", "expected"),
    [(LIFE, 0), (300, 1), (121, 1), (120, 2), (37, 4), (36, 5), (6, 9), (0.5, 9), (0, 10)],
)
def test_term_classes_include_their_upper_bound(months, expected):
    assert term_class(months) == expected


@pytest.mark.parametrize(
    ("months", "serious"), [(60, False), (120, False), (121, True), (LIFE, True), (24, True)]
)
def test_any_term_outside_the_lighter_range_is_serious(months, serious):
    assert charges()["抢劫"].is_serious(months) == serious


@pytest.mark.parametrize(
    ("penalty", "expected"),
    [
        ("三年以下有期徒刑或者拘役", (0, 36)),
        ("七年以上有期徒刑", (84, 180)),
        ("十五年有期徒刑或者无期徒刑", (180, LIFE)),
        ("无期徒刑或者死刑", (LIFE, LIFE)),
        ("拘役或者管制", (0, 6)),
    ],
)
def test_penalty_clauses(penalty, expected):
    assert term_range(penalty) == TermRange(*expected)


def test_deriving_a_table():
    derived = derive_charges(read_law(LAW))
    assert {
        name: (c.article, c.insertion, c.chapter, c.section, c.less_serious, c.serious)
        for name, c in derived.items()
    } == {
        "折花": (1, 0, 1, 1, (0, 24), (24, 60)),
        "摘果": (1, 0, 1, 1, (0, 24), (24, 60)),
        "踏草": (1, 1, 1, 1, (0, 6), (0, 6)),
        "伐树": (2, 0, 2, None, (36, 120), (120, LIFE)),
        "烧山": (3, 0, 2, None, (0, 60), (60, 180)),
    }


def test_a_defining_text_includes_the_items_of_its_list():
    assert "在山上生火" in defining_texts(read_law(LAW))["烧山"]
