"""The sums in one sentence of an order: fines, restitution and bonds."""

import re

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.number_words import SHEKELS
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.statement import NEAR, Measure, Noun, Statement
from lawpipes.records import Kind

KINDS = {"fine": Kind.FINE, "restitution": Kind.RESTITUTION, "bond": Kind.BOND}

# The gap to a noun that follows its sum: "5,000 to the complainant as compensation"
NAMED_AFTER = re.compile(r"[ ,]{0,2}(?:(?:\S+ ){0,5}(?=כ(?:פיצוי|קנס))|בתור |לתשלום |וזאת |כ-)?")
# "shall pay the complainant"
PAYS_VICTIM = re.compile(r"(?:[ית]שלם|ישלמו|לשלם|ישולם|תשלום).{0,50}?ל(?:מתלונ|נפגע|קור?בן|קטי[ןנ]|משפחת|עד)")
# "in 10 instalments of 500", "of which", "the balance"
INSTALMENT_BEFORE = re.compile(r"תשלומים|שי?עורים|תשלום (?:ה?ראשון|חודשי)|הראשון שבה|היתרה|יתרת|מתוכ|מתוך|כל תשלום|מהם")
INSTALMENT_AFTER = wording.after(r"לחודש|בחודש|מדי|בכל חודש|כל חודש|כל אחד(?! מ)|כ\"א|מתו[ךכ]|(?:ש|אשר )?(?:שולם|הופקד|כבר)")
# "this sum", "the said sum"
SAME_SUM = re.compile(r"הסכום|הסך|סכום זה|סך זה")
IN_ALL = re.compile(r"""סה(?:"|'')?כ|סך[ -]ה?כו?ל|כולל של|הכולל|כולל בסך""")
# "(35,000 from each of the defendants)"
SHARE_OF_EACH = wording.after(r"(?:מ|על |מידי |ל)?כל (?:אח[דת] מה)?נאשמ?")
# "in case 123-01-20", "for the second charge", "on defendant 2"
ITS_OWN_GROUND = re.compile(r"""בגין|בתיק|בת["'.]|אישום|נאשמ?[םת] (?:מס' ?)?\d|נוסף""")
# "to each of the (two) complainants"
TO_EACH_VICTIM = re.compile(
    r"(?:ל|עבור |לטובת |את |פצה |פצות )כל (?:אח[דת] (?:ואח[דת] )?מ(?!ה?נאשמ|ן הנאשמ|(?:\w+ )?ה(?:נאשמ|חודש|תשלומ))|מתלונ|נפגע|קור?בן|עד)|לכל אח[דת](?! מ)"
)
# Where a list of victims ends: "..., the sum of", "..., to be paid"
VICTIMS_END = re.compile(r";|סך|סכום|ישול|יופק|אשר|עד ל|תוך|פיצוי|\d{3}")
WITNESS_NUMBER = re.compile(r"(?<![\d./])\d{1,2}(?![\d/]|[.-]\d\d|,\d{3})")
# "shall compensate A, B and C in the sum of", "... to each (A, B, C)"
NAMES_BEFORE_SUM = re.compile(r"(?:פצה את|פצות את|פיצוי\w* (?:כספי )?ל)([^\d]{3,120}?)(?:בסך|בסכום|של) ")
NAMES_IN_BRACKETS = re.compile(r"\(([^\d()]{3,120})\)")
# Plural victims as the order's last words for them: "the complainants (witnesses 2 and 3)"
VICTIMS = re.compile(r"מתלוננים|מתלוננות|נפגעי|שוטרים|עדי |עדות |ע[\"'.]ת")


def read_money(statement: Statement, earlier: list[Clause], topic: str | None) -> list[Clause]:
    """`earlier` is what the defendant got so far; `topic` the kind of sum that a heading announced."""
    clauses: list[Clause] = []
    totalled: set[Kind] = set()
    for sum_ in statement.measures:
        if sum_.unit != SHEKELS:
            continue
        noun = _noun_of(statement, sum_)
        about = noun.topic if noun else topic or _implied_topic(statement, sum_, earlier)
        if about not in KINDS:
            continue
        kind = KINDS[about]
        opens = noun is not None and not (noun.taken or noun.definite)
        start = min(sum_.start, noun.start) if noun and not noun.taken else sum_.start
        if noun:
            noun.taken = True
        own = [clause for clause in clauses if clause.kind == kind]
        same = own or [clause for clause in earlier if clause.kind == kind]
        if own and sum_.left.endswith("(") and SHARE_OF_EACH.match(sum_.right):
            own[-1].quantity = sum_.value
        elif same and not opens and IN_ALL.search(sum_.left):
            _replace_by_total(same, sum_.value)
            totalled.add(kind)
        elif not same or (kind not in totalled and _adds(kind, sum_, opens, noun, same)):
            clauses.append(Clause(kind, start, statement.stop, sum_.value, doubt=sum_.doubt))
            totalled |= {kind} if IN_ALL.search(sum_.left) else set()
    restitution = [clause.quantity or 0 for clause in clauses if clause.kind == Kind.RESTITUTION]
    if len(restitution) > 2 and restitution[0] == sum(restitution[1:]):  # the first sum, shared out
        clauses = [next(c for c in clauses if c.kind == Kind.RESTITUTION), *(c for c in clauses if c.kind != Kind.RESTITUTION)]
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        clause.end = following.start if following else _item_end(statement, clause)
        if clause.kind == Kind.RESTITUTION and clause.kind not in totalled:
            is_alone = len(restitution) == 1
            _multiply_by_victims(statement, clause, statement.start if is_alone else clause.start + 20)
    return [clause for clause in clauses if not _is_suspended_fine(statement.text, clause)]


def _implied_topic(statement: Statement, sum_: Measure, earlier: list[Clause]) -> str | None:
    totals_last_item = earlier and earlier[-1].kind == Kind.RESTITUTION and IN_ALL.search(sum_.left)
    return "restitution" if totals_last_item or PAYS_VICTIM.search(statement.words) else None


def _noun_of(statement: Statement, sum_: Measure) -> Noun | None:
    text = statement.text
    nouns = [noun for noun in statement.nouns if noun.topic in (*KINDS, "other_money")]
    before = [noun for noun in nouns if noun.start < sum_.start]
    following = next((noun for noun in nouns if noun.start >= sum_.end and not noun.definite), None)
    gap = NAMED_AFTER.match(text, sum_.end, statement.stop)
    is_adjacent = following and gap and following.start <= gap.end() and text[following.start] != "ו"
    if not before or (is_adjacent and before[-1].taken):
        return following
    # "a fine, to be deposited ..., of 5,000", "a bond in place of a fine, of 5,000": the first noun rules.
    first = next((noun for noun in before if not (noun.taken or noun.definite) and noun.topic in KINDS), None)
    joined = text[before[-1].start] == "ו" or before[-1].topic in KINDS and not before[-1].definite
    return first if first and not joined else before[-1]


def _replace_by_total(parts: list[Clause], total: float) -> None:
    for part in parts:
        part.quantity, part.doubt = 0, None
    parts[-1].quantity = total


def _adds(kind: Kind, sum_: Measure, opens: bool, noun: Noun | None, same: list[Clause]) -> bool:
    """Whether a sum adds to those already read, rather than repeating them or giving their instalments."""
    has_ground = ITS_OWN_GROUND.search(sum_.lead) or ITS_OWN_GROUND.search(sum_.right[:15])
    if opens:
        return kind != Kind.FINE or bool(has_ground) or sum_.value != same[-1].quantity
    if (noun and noun.definite) or SAME_SUM.search(sum_.left):
        return False
    if INSTALMENT_BEFORE.search(sum_.lead) or INSTALMENT_AFTER.match(sum_.right) or sum_.left.endswith("("):
        return False
    return kind == Kind.RESTITUTION or bool(has_ground)


def _item_end(statement: Statement, clause: Clause) -> int:
    others = (
        noun.start
        for noun in statement.nouns
        if noun.start > clause.start and noun.topic != clause.kind and statement.text[noun.start] == "ו"
    )
    return next(others, statement.stop)


def _is_suspended_fine(text: str, clause: Clause) -> bool:
    """ "A conditional fine": not where the condition belongs to a term or a bond later in the sentence."""
    cue = clause.kind == Kind.FINE and wording.SUSPENDED.search(text, clause.start, clause.end)
    return bool(cue and not re.search("התחייב|מאסר(?! ת)|פסיל", text[clause.start : cue.start()]))


def _multiply_by_victims(statement: Statement, clause: Clause, start: int) -> None:
    each = TO_EACH_VICTIM.search(statement.text, start, clause.end)
    if each is None or clause.quantity is None:
        return
    named_before = VICTIMS.search(statement.text, start, each.start())
    victims = (
        _count_victims(statement, each.end())
        or (named_before and _count_victims(statement, named_before.end()))
        or _count_names(NAMES_BEFORE_SUM.search(statement.text, statement.start, each.start()))
        or _count_names(NAMES_IN_BRACKETS.search(statement.text, each.end(), statement.stop))
    )
    clause.quantity *= victims or 2
    if not victims:
        clause.doubt = "restitution is owed to each of several victims, and two were assumed"


def _count_names(listed: re.Match[str] | None) -> int | None:
    count = len(re.findall(r", (?![^,]{0,25}, ו|ו)| ו(?=[א-ת])" if ", ו" in listed[1] else ", | ו", listed[1].strip(" ,"))) + 1 if listed else 0
    return count if count > 1 else None


def _count_victims(statement: Statement, start: int) -> int | None:
    """From "each of the three complainants", or from the list of witnesses' numbers or names after it."""
    text, stop = statement.text, min(statement.stop, start + 3 * NEAR)
    for count in find_quantities(text, start - 1, min(stop, start + 15))[:1]:
        if count.unit is None and count.start <= start + 2:
            return int(count.value)
    listed = VICTIMS_END.split(text[start:stop])[0]
    if len(numbers := WITNESS_NUMBER.findall(listed)) > 1:
        return len(numbers)
    _, *names = re.split(r"[(:-]|, ", listed.rstrip(" ,"), maxsplit=1)
    return names[0].count(",") + 2 if names and " ו" in names[0] else None
