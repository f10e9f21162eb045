import random
import textwrap

import pytest

from lawpipes.analysis import duplicates
from lawpipes.analysis.duplicates import DuplicateFinder
from tests.analysis.invented import defendant, result


def prose(seed, letters="אבגדהוזחטיכלמנסעפצקרשת", space=" "):
    chance = random.Random(seed)
    return space.join("".join(chance.choices(letters, k=chance.randint(2, 7))) for _ in range(600))


def printed(text):
    """As from a PDF: wrapped, with page numbers."""
    lines = textwrap.wrap(text, 40)
    return "\n".join(f"{line}\n- {i // 20} -" if i % 20 == 19 else line for i, line in enumerate(lines))


def originals(*results):
    finder = DuplicateFinder(lambda number: results[number].text)
    return [finder.add(each) for each in results]


def judgment(text, months=12, **fields):
    return result("file", defendant(months), text=text, **fields)


HEBREW = f"פלוני {prose(0)} 12 חודשים"  # "John Doe ... 12 months"
HAN = prose(0, [chr(0x4E00 + n) for n in range(900)], "、")
WORD = judgment(HEBREW, number="123-04-20")


@pytest.mark.parametrize(
    "copy",
    [
        WORD,
        judgment(printed(HEBREW), number="20-04-123"),
        judgment(printed(HEBREW), year=None),
        judgment(f"{prose(1)[:300]} {HEBREW}"),
        judgment(HEBREW.replace(" 12 חודשים", " 12 חדשים")),
        judgment(printed(HEBREW), 18, number="123-04-20"),
        judgment(printed(HEBREW), 18, review="corrected"),
        result("file", text=printed(HEBREW), status="unread"),
    ],
    ids=["same", "pdf", "no header read", "headnote", "misprint", "misread", "corrected", "unread"],
)
def test_copies_are_found_in_either_order(copy):
    assert originals(WORD, judgment(prose(2)), copy) == [0, 1, 0]
    assert originals(copy, WORD) == [0, 0]


@pytest.mark.parametrize(
    "other",
    [
        judgment(HEBREW.replace("פלוני", "אלמוני"), number="123-04-20"),
        judgment(HEBREW.replace("12", "18"), 18, number="123-04-20"),
        judgment(printed(HEBREW), number="124-04-20"),
        judgment(printed(HEBREW), year=2021),
        judgment(prose(3), number="123-04-20"),
        judgment(HEBREW[:600], number="123-04-20"),
    ],
    ids=["co-defendant", "other term", "other number", "other date", "same file number", "excerpt"],
)
def test_a_shared_template_or_case_number_makes_no_copy(other):
    assert originals(WORD, other) == originals(other, WORD) == [0, 1]


def test_co_defendants_under_one_caption_are_no_copies():
    first, second = (result("file", defendant(name=name), text=f"{HEBREW} {name}") for name in "12")
    assert originals(first, second) == [0, 1]


def test_wraps_inside_words_do_not_hide_a_copy():
    assert originals(judgment(HAN), judgment(printed(HAN)), judgment(HAN + "\n")) == [0, 0, 0]


def test_empty_and_failed_documents_are_no_copies():
    empty, failed = result("a", text=""), result("b", status="error")
    assert originals(empty, empty, failed, failed, result("c", text="!"), result("d", text="?")) == [
        *range(6)
    ]


def test_one_template_does_not_make_the_work_quadratic():
    results = [judgment(f"{HEBREW[:500]} {1000 + n}") for n in range(100)]
    lookups = []
    finder = DuplicateFinder(lambda number: lookups.append(number) or results[number].text)
    assert [finder.add(each) for each in results] == [*range(100)]
    assert 0 < len(lookups) <= duplicates.MAX_COMPARISONS * len(results)
