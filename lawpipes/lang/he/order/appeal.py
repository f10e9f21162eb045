"""The sentence that an appeal court newly pronounces, amid the other courts' sentences that it recounts."""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.order.announcements import PRONOUNCES
from lawpipes.lang.he.order.reader import OrderReader
from lawpipes.lang.he.order.roster import settle
from lawpipes.lang.he.order.statement import LONGEST_STATEMENT
from lawpipes.lang.he.order.wording import END, cue, word
from lawpipes.lang.judgment import Extent
from lawpipes.records import Kind

RESENTENCES = cue(
    word(
        r"[ית]עמוד|[ית]ועמד|יועמדו|[נא]עמיד|להעמיד\w?|מעמיד(?:ים|ה)?",  # "shall stand at", "to set at"
        "יוטלו?|יושתו?|יי?גזרו?",  # "shall be imposed"
        "[ית]רצה|ירצו|[ית]י?שא|יישאו|עלי(?:ו|ה|הם) לרצות|[ית]בצע",  # "shall serve"
        "[ית]ופחת|מפחיתים|[ית]קוצר|יומר|יוחלף|יוחמר|יבוא",  # "shall be cut, commuted, replaced, raised"
    )
    + END
)
DECIDES = cue(
    "[נל]קבל|מקבל|[ימת]תקבל|להתערב|מבטלים",  # "we allow", "intervene", "quash"
    "החלטנו|הוחלט|אציע|נורה|מורים|אנו קובעים|[ית]ועמד",  # "we have decided", "I propose"
    "חלף|תחת |במקום |כך ש|באופן ש|במובן",  # "in its place", "so that"
    "התוצאה|סיכומו|סוף דבר|לפיכך|אשר על כן",  # "the result is", "therefore"
)
# "the appeal is dismissed", "we see no cause to intervene"
DISMISSES = cue(r"נדח(?:ה|ים|ית)|[ית]י?דח[הו]|להי?דחות|לדחות|דוחים|לא מצא\w+ (?:\S+ )?להתערב")
# "the appeal is allowed", but not "we cannot allow"
ALLOWS = cue("(?<!אין בידינו )(?<!אין )[נל]קבל|מקבלים|[ימת]תקבל|להתקבל|חלף|[ית]עמוד על|[ית]ועמד|להעמיד")
# "the rest of the sentence stands"
REST_STANDS = cue("(?:יתר|שאר) (?:ה?רכיבי|חלקי|מרכיבי|הוראות|העונשים)")
RECOUNTS = cue(
    "טו?ע[ןנ]|לשיטת|לגישת|מבקש|ביקש|עותר|עתר|הוסכם|[המ]מלי[ץצ]",  # a party argues, asks; the service advises
    r"קבע |גזר על|הוטל על \S+ עונש",  # the court below held, sentenced
    "דעת המיעוט|לו דעתי|לו נשמעה",  # a dissent: "had my view been heard"
)
# "instead of the 18 months that ...": the quashed term, up to a comma, a dash or a bracket
REPLACED = re.compile(r"(?:חלף|תחת|במקום) (?:[^,)-]|(?<=\d),|(?<! )-){0,200}")
# "the appellant", "sitting on appeals", "the applicant"; a trial's caption has "the accuser" instead
APPEAL_CAPTION = cue("מערער|לערעורים|המבקש")
CAPTION_LENGTH = 1_000
LONGEST_LIST = 3_000
MOST_VERBS = 4
STANDING = "on appeal: what the order leaves standing is not in this record"


def is_appeal(text: str, body_start: int) -> bool:
    """By its caption; without one, by whether it speaks of an appellant more than of a defendant."""
    if caption := text[: min(body_start, CAPTION_LENGTH)]:
        return APPEAL_CAPTION.search(caption) is not None and "המאשימה" not in caption
    return text.count("מערער") + text.count("משיב") > text.count("נאשם")


def read_appeal(text: str, sentences: Sequence[Extent], body_start: int) -> tuple[Order, int | None]:
    """The last concluding sentence that resentences, unless a later one dismisses the appeal."""
    allowed = False
    for index in reversed(range(len(sentences))):
        start, end = sentences[index]
        if start < body_start:
            break
        words = text[start : min(end, start + LONGEST_STATEMENT)]
        resentences = RESENTENCES.search(words) or PRONOUNCES.search(words)
        if not (resentences or "ערעור" in words):
            continue
        rest_stands = any(
            REST_STANDS.search(text, *near) for near in sentences[max(0, index - 1) : index + 3]
        )
        if "ערעור" in words and not RECOUNTS.search(words):
            allowed |= rest_stands or bool(ALLOWS.search(words))
            if not allowed and DISMISSES.search(words):
                break
        if (rest_stands or DECIDES.search(words)) and (clauses := _read_conclusion(text, sentences, index)):
            role = "משיב" if "משיב" in words else "מערער"
            return settle(text, clauses, [STANDING], body_start, start, role), start
    return Order(expected=False), None


def _read_conclusion(text: str, sentences: Sequence[Extent], index: int) -> list[Clause]:
    """From the last verb that leads to a punishment, or from the first if each verb has its own party."""
    start, end = sentences[index]
    words = text[start : min(end, start + LONGEST_STATEMENT)]
    verbs = sorted(verb.start() for pattern in (PRONOUNCES, RESENTENCES) for verb in pattern.finditer(words))
    if not verbs or RECOUNTS.search(words, 0, verbs[0]):
        return []
    # The reader gets only this stretch, with the quashed term blanked out, so its offsets are shifted back.
    stretch = REPLACED.sub(lambda quashed: " " * len(quashed[0]), words[verbs[0] :])
    stretch = words[: verbs[0]] + stretch + text[start + len(words) : end + LONGEST_LIST]
    best: list[Clause] = []
    for verb in reversed(verbs[-MOST_VERBS:]):
        reader = OrderReader(stretch, on_appeal=True)
        reader.read(0, len(words), verb)
        for item_start, item_end in sentences[index + 1 : index + 13] if words.endswith(":") else ():
            if item_end - start <= len(stretch):
                reader.read(item_start - start, item_end - start)
        if _parties(reader.clauses) > _parties(best):
            best = reader.clauses
    for clause in best:
        clause.start, clause.end = clause.start + start, clause.end + start
    return best


def _parties(clauses: list[Clause]) -> int:
    return len({clause.who for clause in clauses if clause.quantity or clause.kind == Kind.LIFE})
