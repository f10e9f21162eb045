"""Settles whom "the defendant" and "the defendants" mean, and gives each their own items."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.number_words import WORDS
from lawpipes.lang.he.order.parties import DEFENDANT, EVERYONE, UNNAMED, Names, find_mentions, is_joint
from lawpipes.lang.he.order.reconcile import is_per_count, reconcile
from lawpipes.records import Kind

PENALTIES = (
    Kind.PRISON,
    Kind.SUSPENDED,
    Kind.LIFE,
    Kind.DEATH,
    Kind.TOTAL,
    Kind.FINE,
    Kind.COMMUNITY_SERVICE,
)
CUSTODY = (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.ACTIVATED, Kind.TOTAL)
LIST_ENDINGS = (Kind.SUSPENDED, Kind.FINE, Kind.RESTITUTION, Kind.BOND, Kind.LICENCE_BAN, Kind.SERVED_PART)
# "the two defendants": שני הנאשמים
COUNTED = re.compile(" ה(?:נאשמים|מערערים|משיבים)")
# The caption's list of parties.
# "2. John Doe": 2. פלוני
LISTED_PARTY = re.compile(r"(?:^|[\n :])([1-9]) ?[.)] ?([א-ת][^\n]*)")
# Beside a party in the caption.
# "his case has ended": עניינו הסתיים; "struck out": נמחק
GONE = re.compile("הסתיים|נדון|נגזר|נמחק|ניתן גז|בוטל|זוכה|הופרד|הותל")
# A personal name just before an item.
# "John Doe I sentence to": את דן ברקוני אני דן\x20; "John Doe:": \nדן ברקוני:\x20
NAMES_SOMEONE = re.compile(
    r"(?:(?:^|[\n.] ?)(?:על|את) (?![הכ])\S+ \S+ (?:אני|אנו|הנני) \S+ (?:עונש )?|\n(?![בה])\S+ \S+ ?: )$"
)
# "on the defendant, a man": על הנאשם; "on the defendant, a woman or a company": על הנאשמת
HIM_OR_HER = re.compile(r"(?:על|את|ו)ה? ?(הנאשם|הנאשמת)(?![א-ת/])(?! (?:מס' )?\d\b)")
# "on Dan Barkoni: a.": \nעל דן ברקוני:\nא.\x20
NAME_AS_HEADING = re.compile(r"\n(?:על )?((?!בגין|ב?אישום|ב?תיק)[א-ת'\" ]{2,30}):\n(?:\S{1,3}[.)] )?$")
LONGEST_LEAD = 500
MOST_COUNTED = 10
# No defendant has more items; it keeps reconciling them quick.
MOST_ITEMS = 200


def bound_by(clauses: Iterable[Clause], kinds: Sequence[Kind]) -> set[str | None]:
    return {name for clause in clauses if clause.kind in kinds for name in clause.who}


def settle(
    text: str,
    clauses: list[Clause],
    doubts: list[str],
    body_start: int,
    order_start: int,
    role: str = DEFENDANT,
) -> Order:
    if clauses and all(clause.who == UNNAMED for clause in clauses):
        doubts += _part_by_gender(text, clauses, order_start)
    if _part_unheaded_lists(text, clauses, role):
        doubts.append("the order's lists do not say clearly whose they are")
    named = list(dict.fromkeys(name for c in clauses for name in c.who if name not in (None, EVERYONE)))
    punished = bound_by(clauses, PENALTIES)
    each_has_own = len(named) > 1 and punished.issuperset(named)
    everyone: Names = tuple(named) or UNNAMED
    if EVERYONE in punished and not each_has_own:
        roster, is_sure = _roster(text, body_start, order_start, role)
        everyone = tuple(dict.fromkeys([*roster, *named])) or UNNAMED
        if not is_sure and len(everyone) > 1:
            doubts.append("the order does not say how many defendants it sentences")
    meant: dict[Names, Names] = {(EVERYONE,): everyone, UNNAMED: everyone}
    shares_kind = named and any({None} < bound_by(clauses, [kind]) for kind in PENALTIES)
    if None in punished and (len(named) > 1 or shares_kind):
        # "The defendant" beside numbered ones is one more, if those have sentences of their own.
        meant[UNNAMED] = UNNAMED if punished.issuperset(named) else everyone
        doubts.append("it is unclear whom some items bind")
    items: dict[str | None, list[Clause]] = {}
    for clause in clauses:
        for name in meant.get(clause.who, clause.who):
            own = clause if clause.who == (name,) else replace(clause, who=(name,))
            items.setdefault(name, []).append(own)
    if any(len(own) > MOST_ITEMS for own in items.values()):
        return Order()
    return Order([clause for own in items.values() for clause in reconcile(text, own)], doubts)


def _part_by_gender(text: str, clauses: list[Clause], order_start: int) -> list[str]:
    """A man and a woman or company need no numbers. Courts also slip, so both must get a term or a fine."""
    if text.find("הנאשמת", order_start, clauses[-1].end) < 0:
        return []
    mentions = list(HIM_OR_HER.finditer(text, order_start, clauses[-1].end))
    if len({mention[1] for mention in mentions}) < 2:
        return []
    starts = [mention.start() for mention in mentions]
    parted = [
        replace(clause, who=(mentions[max(0, bisect(starts, clause.start) - 1)][1],)) for clause in clauses
    ]
    if any(len(bound_by(parted, [kind])) > 1 for kind in (Kind.PRISON, Kind.FINE)):
        clauses[:] = parted
        return []
    if order_start > LONGEST_LEAD and "הנאשמים" not in text:  # the reasons know one, so the form is a slip
        return []
    return ["the order seems to sentence both a man and a woman, or a company"]


def _part_unheaded_lists(text: str, clauses: list[Clause], role: str) -> bool:
    """Under "I sentence the defendants", a list that starts again with a prison term is the next one's.

    True if that is a guess: nothing says that there are several, and some list has no name above it.
    """
    joint = [clause for clause in clauses if is_joint(clause.who) or clause.who == UNNAMED]
    starts = [
        index
        for index, clause in enumerate(joint)
        if clause.kind == Kind.PRISON
        and (index == 0 or joint[index - 1].kind in LIST_ENDINGS)
        and not is_per_count(text, clause)
        and (clause.who != UNNAMED or NAMES_SOMEONE.search(text, max(0, clause.start - 60), clause.start))
    ]
    if len({joint[index].quantity for index in starts}) < 2:
        return False
    leads = (text[max(0, joint[index].start - 60) : joint[index].start] for index in starts)
    headed = tuple(dict.fromkeys(heading[1] for lead in leads if (heading := NAME_AS_HEADING.search(lead))))
    named = next((each for each in (joint[0].who, headed) if len(each) == len(starts)), None)
    names = named or _numbered(role, len(starts))
    are_several = is_joint(joint[0].who)
    for name, start, end in zip(names, [0, *starts[1:]], [*starts[1:], len(joint)], strict=True):
        for clause in joint[start:end]:
            clause.who = (name,)
    return len(headed) != len(starts) and not are_several


def _roster(text: str, body_start: int, order_start: int, role: str) -> tuple[list[str], bool]:
    """Whom "the defendants" means in an order that names none, and whether that is sure."""
    mentions = find_mentions(text, body_start, len(text))
    plural = sum(mention.names == (EVERYONE,) for mention in mentions)
    singular = sum(not mention.names for mention in mentions)
    if role == DEFENDANT and singular > 3 * plural and "כל אחד" not in text[order_start : order_start + 300]:
        return [], True  # a slip of the form: one defendant is sentenced
    named = Counter(name for mention in mentions for name in mention.names if name.startswith(role))
    caption = text[max(0, text.rfind("נגד", 0, body_start)) : body_start].split("חקיקה")[0]
    listed = {f"{role} {number}": party for number, party in LISTED_PARTY.findall(caption)}
    present = [name for name, party in listed.items() if not GONE.search(party)]
    names = present if len(present) > 1 else sorted(named, key=_number)
    count = _stated_count(text, body_start)
    in_order = {name for m in mentions if m.start > order_start for name in m.names if name in named}
    if count and len(in_order) > count:  # that was a count of some of them
        return sorted(in_order, key=_number), in_order == set(names)
    if count and len(names) != count:
        frequent = sorted((name for name, _ in named.most_common(count)), key=_number)
        return (frequent, False) if len(frequent) == count else (_numbered(role, count), not names)
    if len(names) < 2:
        return _numbered(role, 2), False
    return names, count is not None or set(names) == set(named) or (names == present and not named)


def _stated_count(text: str, start: int) -> int | None:
    words = (
        text[match.start() - 8 : match.start()].rpartition(" ")[2] for match in COUNTED.finditer(text, start)
    )
    counts = [int(WORDS[word].value) for word in words if word in WORDS and WORDS[word].unit is None]
    return counts[-1] if counts and 2 <= counts[-1] <= MOST_COUNTED else None


def _numbered(role: str, count: int) -> list[str]:
    return [f"{role} {number}" for number in range(1, count + 1)]


def _number(name: str) -> int:
    return int(name.split()[1])
