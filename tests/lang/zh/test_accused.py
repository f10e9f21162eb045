"""All names and texts are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.zh.accused import MOST_DEFENDANTS, find_accused, find_mentions


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("被告人岑某窃得手机一部。", ["岑某"]),
        ("被告人岑某某、岑某甲、蒲某2在巷口打人。", ["岑某某", "岑某甲", "蒲某2"]),
        ("被告人岑某2次入户。被告人蒲某2015年返乡。", ["岑某", "蒲某"]),
        ("被告人岑某军伙同他人行窃。", ["岑某军"]),
        ("被告人岑×驾驶货车。", ["岑×"]),
        ("被告人岑望舒在店内打人。", ["岑望舒"]),
        ("被告人蒲青在店内打人。", ["蒲青"]),
        ("被告人蒲青入户盗窃。被告人岑禾收受贿赂。", ["蒲青", "岑禾"]),
        ("被告人蒲青砸碎玻璃，蒲青逃走。", ["蒲青"]),
        ("被告人欧阳听澜持刀抢劫。", ["欧阳听澜"]),
        ("被告人岑某（绰号老虎）、蒲某、冼某（另案处理）共同盗窃。", ["岑某", "蒲某"]),
        ("上诉人（原审被告人）岑某提出上诉。", ["岑某"]),
        ("被告人于某于当晚行窃。", ["于某"]),
        ("被告人陈述属实，被告人的供述一致，被告人在某地被抓获。", []),
        ("某人窃得手机一部。", []),
        ("", []),
    ],
)
def test_find_accused(text, names):
    assert find_accused(text) == names


def test_known_names_come_first_and_are_not_guessed_again():
    text = "被告人蒲某伙同被告人岑望在打人。"
    assert find_accused(text, ["岑望在"]) == ["岑望在", "蒲某"]


def test_an_endless_list_is_cut_short():
    text = "被告人" + "、".join(f"{chr(0x5C71 + n)}某某" for n in range(2000))
    assert len(find_accused(text)) == MOST_DEFENDANTS


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("岑某打了岑某某", {"岑某": [(0, 2)]}),
        ("岑某打了岑某某", {"岑某某": [(4, 7)]}),
        ("岑某甲与岑某1", {"岑某": []}),
        ("岑某3次行窃，岑某2016年归案", {"岑某": [(0, 2), (7, 9)]}),
        ("蒲青山与蒲青", {"蒲青": [(4, 6)], "蒲青山": [(0, 3)]}),
        ("岑某", {".*": []}),
    ],
)
def test_find_mentions(text, mentions):
    assert find_mentions(text, mentions) == mentions


@given(
    st.lists(st.sampled_from(["被告人", "岑", "某", "甲", "、", "青", "在", "2", "（", "）", "·"])).map(
        "".join
    )
)
def test_mentions_spell_their_names_and_never_overlap(text):
    mentions = find_mentions(text, find_accused(text))
    assert all(text[start:end] == name for name, found in mentions.items() for start, end in found)
    starts = [start for found in mentions.values() for start, _ in found]
    assert len(starts) == len(set(starts))
