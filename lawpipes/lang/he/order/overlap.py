"""How far terms run together: בחופף (concurrently) and במצטבר (consecutively)."""

from collections.abc import Sequence

from lawpipes.lang.clauses import WHOLLY, Clause
from lawpipes.lang.he.order.lengths import Share
from lawpipes.lang.he.order.statement import Statement
from lawpipes.lang.he.order.wording import earlier, suspension
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

OPEN_OVERLAP = "the terms overlap in part, and the order gives no total"


def apply_overlap(
    statement: Statement, new: Sequence[Clause], so_far: Sequence[Clause], shares: Sequence[Share]
) -> None:
    """Sets `concurrent` on the terms that the statement speaks of, its own or else the earlier ones."""
    text = statement.text
    if not statement.tells_overlap:
        return
    own = [clause for clause in new if clause.kind == Kind.ACTIVATED]
    if own:
        waiting = []
        ends = [clause.start for clause in own[1:]] + [statement.stop]
        for clause, start, end in zip(own, [statement.start, *ends], ends, strict=False):
            waiting.append(clause)
            ban = next(
                (each.start for each in of_kind(new, Kind.LICENCE_BAN) if clause.start < each.start < end),
                end,
            )
            end = ban if earlier.OVERLAP.search(text, start, ban) else end  # the ban may run otherwise
            if earlier.OVERLAP.search(text, start, end):
                _resolve(text[start:end], waiting, [share for share in shares if start <= share[0] < end])
                waiting = []
        return
    words = text[statement.start : statement.stop]
    if earlier.BEING_SERVED.search(words) or any(noun.topic == "licence_ban" for noun in statement.nouns):
        return
    served = of_kind(so_far, Kind.PRISON, Kind.ACTIVATED, Kind.TOTAL)
    if served and served[-1].kind == Kind.TOTAL and not (shares and served[-1] is so_far[-1]):
        return  # the terms are settled, so it is another's
    activated = [clause for clause in so_far if clause.kind == Kind.ACTIVATED]
    terms = [clause for clause in (*so_far, *new) if clause.kind == Kind.PRISON]
    unsettled = [clause for clause in activated if clause.concurrent is None]
    if unsettled and shares and (own_term := next((c for c in new if c.kind == Kind.PRISON), None)):
        # The shares are the new term's, but either term may be the one that is said to overlap.
        _resolve(words, [own_term], shares)
        unsettled[-1].concurrent, own_term.concurrent = own_term.concurrent, None
    elif unsettled or (not activated and len(terms) > 1):
        _resolve(words, unsettled or terms[1:], shares)
        if unsettled and not shares and earlier.ALL_IN_TURN.match(words):
            _resolve(words, [term for term in terms[1:] if term.concurrent is None], shares)


def _resolve(words: str, terms: Sequence[Clause], shares: Sequence[Share]) -> None:
    words = earlier.DENIED_OVERLAP.sub(lambda denied: "מצטבר" if denied["concurrent"] else "חופף", words)
    if len(terms) == 2 and not shares and (in_turn := earlier.ONE_AND_THE_OTHER.search(words)):
        for term, way in zip(terms, in_turn.groups(), strict=True):
            term.concurrent = WHOLLY if "חופ" in way else 0
        return
    lengths = [term.quantity or 0 for term in terms]
    block = sum(lengths)
    mutual = earlier.WITH_EACH_OTHER.search(words)
    if mutual and len(terms) > 1 and not words[mutual.end() :].startswith(" ול"):
        block, words = max(lengths), words[: mutual.start()] + words[mutual.end() :]
    cues = {cue.lastgroup for cue in earlier.OVERLAP.finditer(words)}
    consecutive = [months for _, months, is_concurrent in shares if not is_concurrent]
    # Shares that don't add up to these terms are the other term's, and then only their overlap tells.
    if consecutive and (len(consecutive) == len(shares) or sum(share.months for share in shares) >= block):
        added = sum(consecutive)
    elif shares:
        added = block - sum(share.months for share in shares if share.concurrent)
    elif suspension.HALF.search(words):
        added = block / 2
    elif third := earlier.THIRDS_RUN.search(words):
        added = block * (2 if bool(third["two"]) == bool(third["consecutive"]) else 1) / 3
    elif cues == {"concurrent"} and not earlier.IN_PART.search(words):
        for term in terms:
            term.concurrent = WHOLLY
        return
    elif "concurrent" not in cues and not earlier.IN_PART.search(words):
        added = block
    else:
        for term in terms:
            term.doubt = OPEN_OVERLAP
        return
    if len(terms) == 1 and terms[0].quantity is None and (len(shares) > 1 or consecutive):
        terms[0].quantity = lengths[0] = sum(months for _, months, _ in shares)
    overlap = max(0, sum(lengths) - added)
    for term, length in reversed(list(zip(terms, lengths, strict=True))):
        term.concurrent = min(length, overlap)
        overlap -= term.concurrent
