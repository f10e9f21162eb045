"""The sums in one sentence of an order: fines, restitution and bonds."""

import re

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.number_words import SHEKELS
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.statement import NEAR, Noun, Statement
from lawpipes.lang.he.terms import INCONSISTENT
from lawpipes.records import Kind

KINDS = {"fine": Kind.FINE, "restitution": Kind.RESTITUTION, "bond": Kind.BOND}
SMALLEST_BARE_SUM = 100
# "5,000 as compensation", "5,000 fine"
NAMED_AFTER = re.compile(r"[ ,]{0,2}(?:(?:\S+ ){0,3}(?=כ)|בתור |לתשלום |וזאת |כ-?)?")
# "shall pay the complainant"
PAYS_VICTIM = re.compile(r"(?:[ית]שלם|ישלמו|לשלם|ישולם|תשלום).{0,50}?ל(?:מתלונ|נפגע|קור?בן|קטי[ןנ]|משפחת|עד)")
VICTIMS_END = re.compile(r"[.;]|בסך|סך|סכום|ישול|יופק|אשר|עד ל|בתוך|תוך")
# "in case 123-01-20"
ITS_OWN_CASE = re.compile(r"""בגין|בתיק|בת["'.]|אישום""")


def read_money(statement: Statement, earlier: list[Clause], topic: str | None) -> tuple[list[Clause], list[str]]:
    """`earlier` is what the defendant got so far; `topic` the kind of sum that a heading announced."""
    clauses: list[Clause] = []
    doubts = []
    text = statement.text
    for index, quantity in enumerate(statement.quantities):
        left, right = statement.left_of(index), statement.right_of(index)
        is_bare_sum = quantity.unit is None and quantity.value >= SMALLEST_BARE_SUM and wording.SUM_OF.search(left[-NEAR:])
        if quantity.unit != SHEKELS and not is_bare_sum:
            continue
        noun = _noun_of(statement, quantity.start, quantity.end)
        about = noun.topic if noun else topic
        if about is None and PAYS_VICTIM.search(text, statement.start, statement.stop):
            about = "restitution"
        if about not in KINDS:
            continue
        kind = KINDS[about]
        same = [clause for clause in (*earlier, *clauses) if clause.kind == kind]
        has_own_noun = noun is not None and not noun.taken and not noun.definite
        lead = text[noun.end if noun and not noun.taken and noun.end < quantity.start else quantity.start - len(left) : quantity.start]
        start = min(quantity.start, noun.start) if noun and not noun.taken else quantity.start
        if noun:
            noun.taken = True
        if same and wording.SUM_IN_ALL.search(lead[-NEAR:]) and not has_own_noun:
            for part in same:
                part.quantity, part.doubt = 0, None
            same[-1].quantity = quantity.value
            continue
        if same and not has_own_noun and not _is_further_sum(kind, lead, right, noun, same, quantity.value):
            continue
        clause = Clause(kind, start, statement.stop, quantity.value, doubt=None if quantity.consistent else INCONSISTENT)
        if clauses:
            clauses[-1].end = start
        clauses.append(clause)
    for clause in list(clauses):
        later = [noun.start for noun in statement.nouns if noun.start > clause.start + 12 and noun.topic != clause.kind and not noun.definite and text[noun.start] == "ו"]
        clause.end = min([clause.end, *later])
        if clause.kind == Kind.FINE and _is_conditional(text[clause.start : clause.end]):
            clauses.remove(clause)
        elif clause.kind == Kind.RESTITUTION and clause.quantity:
            each = wording.TO_EACH_VICTIM.search(text, statement.start if clause is clauses[0] else clause.start, clause.end)
            if each and (victims := _count_victims(text, each.end(), statement.stop)):
                clause.quantity *= victims
            elif each:
                clause.quantity *= 2
                clause.doubt = "restitution is owed to each of several victims, and two were assumed"
    return clauses, doubts


def _noun_of(statement: Statement, start: int, end: int) -> Noun | None:
    nouns = [noun for noun in statement.nouns if noun.topic in (*KINDS, "other_money")]
    before = [noun for noun in nouns if noun.start < start]
    gap = NAMED_AFTER.match(statement.text, end, statement.stop)
    assert gap
    following = [noun for noun in nouns if noun.start >= end]
    if following and following[0].start <= gap.end() and statement.text[following[0].start] not in "וה":
        if not before or before[-1].taken:
            return following[0]
    if not before:
        return following[0] if following and not following[0].definite else None
    # "a fine, to be deposited ..., of 5,000": the first noun that still lacks its sum.
    untaken = [noun for noun in before if not noun.taken and noun.topic in KINDS and not noun.definite]
    if untaken and before[-1].topic == "other_money" and statement.text[before[-1].start] != "ו":
        return untaken[-1]
    return before[-1]


def _is_further_sum(kind: Kind, lead: str, right: str, noun: Noun | None, same: list[Clause], value: float) -> bool:
    """Whether a sum adds to an item already read, rather than repeating it or giving its instalments."""
    if wording.INSTALMENT_BEFORE.search(lead) or wording.INSTALMENT_AFTER.match(right):
        return False
    if noun and noun.definite:
        return False
    if kind == Kind.RESTITUTION:
        repeats = value == sum(clause.quantity or 0 for clause in same) and ("הסכום" in lead or "סכום זה" in lead)
        return not repeats and bool(wording.TO_VICTIM.search(lead) or wording.TO_VICTIM.search(right[:25]))
    return bool(ITS_OWN_CASE.search(lead) or "נאשם" in lead + right[:12])


def _is_conditional(words: str) -> bool:
    cue = wording.SUSPENDED.search(words)
    return cue is not None and "התחייב" not in words[: cue.start()] and (
        "מאסר" not in words[: cue.start()] or "תמורת" in words[: cue.start()]
    ) and "ו" + "מאסר" not in words


def _count_victims(text: str, start: int, stop: int) -> int | None:
    """From "each of the three complainants", or from the list of witnesses' numbers or names after it."""
    counts = find_quantities(text, start, min(stop, start + 12))
    if counts and counts[0].unit is None and counts[0].start <= start + 3:
        return int(counts[0].value)
    end = VICTIMS_END.search(text.replace(".", " ", 0), start, stop)
    listed = text[start : min(end.start() if end else stop, start + 3 * NEAR)]
    numbers = re.findall(r"(?<![\d,./-])\d{1,2}(?![\d/]|[,.-]\d{2})|(?<=ו-)\d{1,2}(?!\d)", listed)
    if len(numbers) > 1:
        return len(numbers)
    names = re.split(r"[(:-]|, ", listed, maxsplit=1)[-1]
    return names.count(",") + 2 if re.search(r" ו[א-ת]", names.rstrip(" ,")) and names != listed else None
