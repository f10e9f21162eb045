"""Settles whom "the defendant" and "the defendants" mean, and gives each their own items."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.number_words import WORDS
from lawpipes.lang.he.order.cast import LISTED_PARTY
from lawpipes.lang.he.order.parties import DEFENDANT, EVERYONE, UNNAMED, Names, find_mentions, is_joint
from lawpipes.lang.he.order.reconcile import is_per_count, reconcile
from lawpipes.lang.he.order.wording.items import NOUN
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
# Beside a party in the caption.
# "his case has ended": עניינו הסתיים; "struck out": נמחק
GONE = re.compile("הסתיים|נדון|נגזר|נמחק|ניתן גז|בוטל|זוכה|הופרד|הותל")
# A personal name just before an item.
# "John Doe I sentence to": את דן ברקוני אני דן\x20; "John Doe:": \nדן ברקוני:\x20
NAMES_SOMEONE = re.compile(
    r"(?:(?:^|[\n.] ?)(?:על|את) (?![הכ])\S+ \S+ (?:אני|אנו|הנני) \S+ (?:עונש )?|\n(?![בה])\S+ \S+ ?: )$"
)
# "on the defendant, a man": על הנאשם; "on the defendant, a woman or a company": על הנאשמת
HIM_OR_HER = re.compile(
    r"(?:(?:על|את|ו)ה? ?ה|אשר ל|\nה(?=נאשמת))(נאשם|נאשמת|חברה)(?![א-ת/])(?! (?:מס' )?\d\b(?! חודשי| שנות))"
)
# "on Dan Barkoni:": \nעל דן ברקוני:\n
NAME_AS_HEADING = re.compile(
    r"\n(?:\S{1,3}[.)] )?(?:ו?על |לגבי )?((?!בגין|ב?אישו|ב?תיק|רכיב|עונש)[א-ת'\"]+(?: [א-ת'\"]+){0,2})"
    r"(?: ?:| -)(?=\n)"
)
# "12 and 8 months, respectively": 12 ו-8 חודשים, בהתאמה
RESPECTIVELY = re.compile("בהתאמה")
LONGEST_LEAD = 500
LEAD_OF_RUN = 20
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
    _part_by_headings(text, clauses, order_start)
    if _part_unheaded_lists(text, clauses, role):
        doubts.append("the order's lists do not say clearly whose they are")
    named = list(dict.fromkeys(name for c in clauses for name in c.who if name not in (None, EVERYONE)))
    punished = bound_by(clauses, PENALTIES)
    each_has_own = len(named) > 1 and bound_by(clauses, [k for k in PENALTIES if k != Kind.FINE]).issuperset(
        named
    )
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
        if not _are_his_companies(clauses, named):
            doubts.append("it is unclear whom some items bind")
    doubts += _share_out(text, clauses, meant) if len(everyone) > 1 else []
    items: dict[str | None, list[Clause]] = {}
    for clause in clauses:
        for name in meant.get(clause.who, clause.who):
            own = clause if clause.who == (name,) else replace(clause, who=(name,))
            items.setdefault(name, []).append(own)
    if any(len(own) > MOST_ITEMS for own in items.values()):
        return Order()
    return Order([clause for own in items.values() for clause in reconcile(text, own)], doubts)


def _are_his_companies(clauses: list[Clause], named: list[str]) -> bool:
    """The defendant's own list comes first, and those numbered after him are only fined."""
    is_first = clauses[0].who == UNNAMED and f"{DEFENDANT} 1" not in named
    last = max(index for index, clause in enumerate(clauses) if clause.who == UNNAMED)
    are_fined = bound_by(clauses[last + 1 :], [Kind.FINE]) == {*named}
    return is_first and are_fined and bound_by(clauses, (*CUSTODY, Kind.SUSPENDED)) == {None}


def _part_by_gender(text: str, clauses: list[Clause], order_start: int) -> list[str]:
    """A man and a woman or company need no numbers. Courts also slip, so both must get a term or a fine."""
    if not any(word in text[order_start : clauses[-1].end] for word in ("נאשמת", "על החברה")):
        return []
    mentions = list(HIM_OR_HER.finditer(text, order_start, clauses[-1].end))
    if len({mention[1] == DEFENDANT for mention in mentions}) < 2:
        return []
    starts = [mention.start() for mention in mentions]
    parted = [
        replace(clause, who=("ה" + mentions[max(0, bisect(starts, clause.start) - 1)][1],))
        for clause in clauses
    ]
    if any(len(bound_by(parted, [kind])) > 1 for kind in (Kind.PRISON, Kind.FINE)):
        clauses[:] = parted
        return []
    if order_start > LONGEST_LEAD and "הנאשמים" not in text:  # the reasons know one, so the form is a slip
        return []
    return ["the order seems to sentence both a man and a woman, or a company"]


def _part_by_headings(text: str, clauses: list[Clause], order_start: int) -> None:
    """Lists that each stand under a personal name."""
    if len({clause.who for clause in clauses}) != 1 or not (
        is_joint(clauses[0].who) or None in clauses[0].who
    ):
        return
    headings = [
        heading
        for heading in NAME_AS_HEADING.finditer(text, order_start, clauses[-1].start + 1)
        if not NOUN.search(heading[1])
    ]
    if len(headings) < 2 or headings[0].start() > clauses[0].start:
        return
    starts = [heading.start() for heading in headings]
    parted = [replace(clause, who=(headings[bisect(starts, clause.start) - 1][1],)) for clause in clauses]
    if is_joint(clauses[0].who) or len(bound_by(parted, [Kind.PRISON])) > 1:
        clauses[:] = parted


def _share_out(text: str, clauses: list[Clause], meant: dict[Names, Names]) -> list[str]:
    """As many items of a kind as there are defendants, "respectively", go one to each."""
    doubts = []
    for (who, kind), group in groupby(clauses, key=lambda clause: (clause.who, clause.kind)):
        run, names = list(group), meant.get(who, who)
        if (
            len(run) > 1
            and len(names) > 1
            and RESPECTIVELY.search(text, max(0, run[0].start - LEAD_OF_RUN), run[-1].end)
        ):
            if len(run) != len(names) or kind == Kind.RESTITUTION:  # which may be the victims'
                doubts.append("it is unclear whom some items bind")
            for clause, name in zip(run, names if len(run) == len(names) else (), strict=False):
                clause.who = (name,)
    return doubts


def _part_unheaded_lists(text: str, clauses: list[Clause], role: str) -> bool:
    """Under "I sentence the defendants", a list that starts again with a prison term is the next one's.

    True if that is a guess: nothing says that there are several.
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
    names = joint[0].who if len(joint[0].who) == len(starts) else _numbered(role, len(starts))
    are_several = is_joint(joint[0].who)
    for name, start, end in zip(names, [0, *starts[1:]], [*starts[1:], len(joint)], strict=True):
        for clause in joint[start:end]:
            clause.who = (name,)
    return not are_several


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
    # The caption may list some who are tried apart, but "the defendants" are at least two.
    is_borne_out = len(names) == 2 or not named or set(names) <= set(named)
    is_as_listed = names == present and set(named) <= set(listed) and is_borne_out
    return names, count is not None or set(names) == set(named) or is_as_listed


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
