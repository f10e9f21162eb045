"""Invented phrases, put together at random. A rule for one phrase must not reach into its neighbour."""

import json
from pathlib import Path
from random import Random

import pytest

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment

PHRASES = json.loads(Path(__file__).with_name("invented_phrases.json").read_bytes())
HARD = [*map(json.loads, Path(__file__).with_name("invented_hard_orders.jsonl").read_bytes().splitlines())]
NOTHING_ELSE = {"service_work": False, "fine": 0, "restitution": 0, "community_service_hours": 0}


def suspended(pick):
    months, *words = pick("short_lengths")
    return months, pick("suspended").format(*words) + pick("conditions")


def one_sentence(pick):
    months, *words = pick("lengths")
    conditional, item = suspended(pick)
    join = pick("joins")
    join += "-" * (join.endswith("ו") and item[0].isdigit())
    return pick("actual").format(*words) + pick("remarks") + join + item, months, months, conditional, False


def split(pick):
    whole, served, term, *words, rest = pick("splits")
    text = term + pick("served").format(*words) + pick("rest").format(rest) + pick("conditions")
    return text, served, served, whole - served, False


def service_work(pick):
    conditional, item = suspended(pick)
    return f"5 חודשי מאסר{pick('as_work')}.\n{item}", 5, 5, conditional, True


def activation(pick):
    (months, *words), (overlap, added) = pick("lengths"), pick("overlaps")
    conditional, item = suspended(pick)
    activated = pick("activates").format("שישה חודשים") + overlap + pick("totals").format(months + added)
    text = f"{pick('actual').format(*words)}{pick('remarks')}.\n{activated}.\n{item}"
    return text, months, months + added, conditional, False


@pytest.mark.parametrize("defendants", [1, 2])
@pytest.mark.parametrize("compose", [one_sentence, split, service_work, activation])
def test_composed_orders_are_read_whole(compose, defendants):
    random = Random(0)

    def pick(name):
        return random.choice(PHRASES[name])

    for _ in range(60):
        text = f"אני גוזר על {'הנאשם' if defendants == 1 else 'הנאשמים'} את העונשים הבאים:\n"
        heading, expected = pick("headings") * (defendants > 1), []
        for number in range(1, defendants + 1):
            items, months, total, conditional, is_work = compose(pick)
            fields, other = pick("others")
            text += f"{heading.format(number)}{items}.\n{other}.\n"
            terms = {"prison_months": months, "total_months": total, "suspended_months": [conditional]}
            expected.append(NOTHING_ELSE | terms | fields | {"service_work": is_work, "needs_review": False})
        records = read_judgment(JUDGMENT(text), ()).defendants
        assert [{name: getattr(each, name) for name in expected[0]} for each in records] == expected, text


@pytest.mark.parametrize("order", HARD)
def test_an_unusual_order_is_read_or_doubted(order):
    records = read_judgment(JUDGMENT(order["text"]), ()).defendants
    if order.get("doubted"):
        assert any(record.needs_review for record in records)
    else:
        pairs = zip(records, order["defendants"], strict=True)
        assert [{name: getattr(each, name) for name in gold} for each, gold in pairs] == order["defendants"]
