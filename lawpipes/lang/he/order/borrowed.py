"""Items that stand outside a defendant's own list: another's "the same", or a term activated before it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.cast import Cast
from lawpipes.lang.he.order.doubts import activation_of_term
from lawpipes.lang.he.order.parties import EVERYONE, UNNAMED, find_mentions
from lawpipes.lang.he.order.passages import REACH_OF_ANNOUNCEMENT
from lawpipes.lang.he.order.reader import OrderReader
from lawpipes.lang.he.order.table import COLUMN
from lawpipes.lang.he.order.unheeded import BY_WAY_OF_ANOTHER, TAIL
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.judgment import Extent
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

# "the same penalties": עונשים זהים; "as was imposed": כפי שהוטל; "ditto": : כנ"ל
THE_SAME = cue(
    '(?:עונשי?ם?|תנאי|מותנה|קנס|פיצוי) זה(?:ה|ים)|כפי שהוטל|[:-] כנ"ל|כדינ[וה] של|כמו אצל|אותם ה?עונשים'
)
# The likeness is not whole, or the sentence has a quantity of its own.
# "but without a fine": אך ללא קנס; "9 months": 9 חודשים
DIFFERS = re.compile("אך |אולם|ללא|למעט|פחות|חודש|שנ(?:ה|ים|ות)|₪")
EARLIER_TERMS = (Kind.ACTIVATED, Kind.TOTAL, Kind.EXTENSION)


def same_as_another(text: str, clauses: Sequence[Clause]) -> list[Clause]:
    """Copies of one defendant's items for another, who gets "the same". Each is doubted."""
    if clauses[-1].who == UNNAMED:
        return []
    copies: list[Clause] = []
    for likeness in THE_SAME.finditer(text, clauses[0].start, clauses[-1].end + TAIL):
        start, end = _sentence_at(text, likeness.start() + 1)
        start = max(start, text.rfind("; ", start, likeness.start()))
        earlier = [clause for clause in clauses if clause.start < start]
        numbered = [each for each in find_mentions(text, clauses[0].start, end) if len(each.names) == 1]
        sentenced = {clause.who for clause in earlier}
        model = next((m for m in numbered if m.start > likeness.start() and m.names in sentenced), None)
        who = next((each.names for each in reversed(numbered) if each is not model), None)
        source = model.names if model else next((c.who for c in reversed(earlier) if c.who != who), None)
        is_near = any(start - TAIL < clause.end for clause in earlier[-1:])
        if not (is_near and who) or who == source or DIFFERS.search(text, start, end):
            continue
        named = {column.lastgroup for column in COLUMN.finditer(text, start, likeness.start())}
        own = {clause.kind for clause in (*clauses, *copies) if {who[0], EVERYONE} & {*clause.who}}
        own |= {Kind.SERVED_PART, Kind.SUSPENSION} if Kind.PRISON in own else set()
        copies += [
            replace(clause, who=who, doubt=BY_WAY_OF_ANOTHER)
            for clause in earlier
            if clause.who == source
            and clause.kind not in (*own, *EARLIER_TERMS)
            and (clause.kind in named or not named)
        ]
    return copies


def activated_before(text: str, clauses: Sequence[Clause], order_start: int) -> list[Clause]:
    """A sole defendant's term that the court activates, and says how it runs, just before its sentence."""
    verb = activation_of_term(text, max(0, order_start - REACH_OF_ANNOUNCEMENT), order_start)
    if (
        verb is None
        or of_kind(clauses, Kind.ACTIVATED, Kind.EXTENSION)
        or any(c.who != UNNAMED for c in clauses)
    ):
        return []
    found = OrderReader(Cast(text)).read(*_sentence_at(text, verb), vouched=True).clauses
    is_plain = [(c.kind, c.who) for c in found] == [(Kind.ACTIVATED, UNNAMED)]
    return found if is_plain and found[0].quantity and found[0].concurrent is not None else []


def _sentence_at(text: str, position: int) -> Extent:
    line_end = text.find("\n", position)
    sentences = split_sentences(text[:line_end] if line_end > 0 else text, text.rfind("\n", 0, position) + 1)
    return next((each for each in sentences if position < each[1]), (position, position))
