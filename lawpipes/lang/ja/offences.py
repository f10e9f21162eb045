"""What each defendant was convicted of: which part of the judgment tells, and which is the gravest."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from lawpipes.lang.ja.charges import find_charges
from lawpipes.lang.ja.convictions import (
    AS_SUBJECT,
    BRACKETED,
    LONGEST_PASSAGE,
    Conviction,
    named_in,
    owners,
)
from lawpipes.lang.ja.defendants import COMPANY, bare_name
from lawpipes.lang.ja.law_applied import (
    convictions_cited,
    is_same_facts,
    without_brackets,
    without_limited_stages,
)
from lawpipes.lang.ja.statutes import (
    CRIME_NAME,
)
from lawpipes.records import Offence

LONGEST_HEADED_PASSAGE = 20_000
# The court says which offence sets the range: "the gravest, fraud": 最も重い詐欺罪の刑に
GRAVEST = re.compile("重[いきし]([^。]{0,60}?)(?:の刑|の一罪|につき定め|について定め)")
# "acquitted", "dismissed": the sentences of an order that name what he is not convicted of
NOT_CONVICTED = re.compile("無罪|免訴|公訴を棄却")
# "was sentenced to", "previous conviction": …に処せられ, 前科
EARLIER_SENTENCE = re.compile("処せられ|前科")
# A party's view of the law, "argues", "cannot be adopted": と主張するが、採用できない
ARGUED = re.compile("[と旨]主張(?:する|し)|採用(?:でき|し)ない")


def find_convictions(
    passage: str, header: str, order: str, reasons: str, counts: Sequence[str], outline: str
) -> list[Conviction]:
    """The gravest first. Where `passage` cites no offence, it falls back on names and on the facts.

    `counts` are the facts found: their opening words, then each numbered count.
    """
    facts = "".join(counts)
    earlier = reasons[: max(0, reasons.rfind(passage))][-LONGEST_PASSAGE:]
    gravest = "".join(GRAVEST.findall(passage, 0, LONGEST_HEADED_PASSAGE)[-1:])
    is_story = bool(facts) and passage[-len(facts) :] in facts  # no law is applied; its names are anyone's
    sentences = without_brackets(without_limited_stages(passage[:LONGEST_HEADED_PASSAGE])).split("。")
    # The court may say in brackets which of an article's offences it means: ２４０条後段(強盗致死)
    meant = BRACKETED.findall(passage, 0, LONGEST_HEADED_PASSAGE)
    passage = "。".join(filterfalse(ARGUED.search, sentences))
    header, order = header[:LONGEST_PASSAGE], order[:LONGEST_PASSAGE]
    cleared = [sentence for sentence in order.split("。") if NOT_CONVICTED.search(sentence)]
    charges = find_charges(header, reasons, counts, outline, passage)
    context = "。".join([*meant, *(charge.offence.name for charge in charges), passage, order, header])
    convictions = list(convictions_cited(passage, earlier, context))
    if (facts or outline) and not convictions:
        convictions = _uncleared(charges, cleared)
    in_passage = named_in("" if is_story else passage, context + earlier)
    for named in (in_passage, charges, named_in(order, context + earlier)):
        convictions = convictions or _uncleared(named, cleared)
    if not convictions and len(charges) == 1:  # he is cleared of one count, and sentenced for another
        convictions = charges
    if not (convictions or cleared or facts):
        convictions = _of_one_family(without_brackets(reasons[:LONGEST_HEADED_PASSAGE]), context)
    return sorted(convictions, key=lambda conviction: _rank(conviction, gravest), reverse=True)


def offences_of(defendant: str | None, convictions: list[Conviction]) -> list[Offence]:
    name = bare_name(defendant or "")
    # The reasons may use a surname alone.
    convictions = [c for c in convictions if not any(_is_called(name, each) for each in c.acquitted)]
    own = [c.offence for c in convictions if not c.names or any(_is_called(name, each) for each in c.names)]
    if not own or not name or name.startswith("("):  # the order gives no name to go by
        own = [conviction.offence for conviction in convictions]
    first_of_name: dict[str, Offence] = {}
    for offence in own:
        first_of_name.setdefault(offence.name, offence)
    return list(first_of_name.values())


def _uncleared(charges: Iterable[Conviction], acquittals: list[str]) -> list[Conviction]:
    cleared = {
        named.offence.name: owners(each, AS_SUBJECT) for each in acquittals for named in named_in(each, "")
    }
    kept = (charge for charge in charges if cleared.get(charge.offence.name) != ())
    return [charge._replace(acquitted=cleared.get(charge.offence.name, ())) for charge in kept]


def _of_one_family(reasons: str, context: str) -> list[Conviction]:
    """The offences that the reasons name, outside his record, if all are alike and need no choosing."""
    reasons = "。".join(filterfalse(EARLIER_SENTENCE.search, reasons.split("。")))
    named = list(named_in(reasons, context + reasons))
    return named if len({conviction.offence.family for conviction in named}) == 1 else []


def _rank(conviction: Conviction, gravest: str) -> tuple[bool, bool, float]:
    """The court's own words for the gravest offence come before our table."""
    name = conviction.offence.name
    is_named = (
        name in map("".join, CRIME_NAME.findall(gravest)) if CRIME_NAME.fullmatch(name) else name in gravest
    )
    return is_named, any(is_same_facts(topic, gravest) for topic in conviction.topics), conviction.gravity


def _is_called(name: str, other: str) -> bool:
    """A company may be just "the defendant company", and a letter is no part of a name: Ａ and Ａ１."""
    if name.isascii() or not other:
        return name == other or (not other and bool(COMPANY.search(name)))
    return other in name
