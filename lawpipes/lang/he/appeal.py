"""The sentence that an appeal court newly pronounces, amid the other courts' sentences that it recounts."""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.announcements import PRONOUNCES, Extent
from lawpipes.lang.he.reader import OrderReader
from lawpipes.lang.he.reconcile import settle
from lawpipes.records import Kind

# "shall stand at", "to set ... at", "shall be imposed", "shall serve"
RESENTENCES = re.compile(
    r"(?<![א-ת])[וש]?(?:[ית]עמוד|[ית]ועמד|יועמדו|[נא]עמיד|להעמיד\w?|מעמיד(?:ים|ה)?|יוטלו?|יושתו?|יי?גזרו?|נגזור"
    r"|[ית]רצה|ירצו|[ית]י?שא|יישאו|(?:עליו|עליה|עליהם) לרצות|[ית]בצע|[ית]ופחת|[ית]קוצר|יומר|יוחלף|יוחמר|יבוא)(?![א-ת])"
)
# "we allow the appeal", "in its place", "so that", "the result is"
DECIDES = re.compile(
    r"[נל]קבל|מקבל|[ימת]תקבל|להתערב|החלטנו|הוחלט|חלף|תחת |במקום |התוצאה|סיכומו|סוף דבר|כך ש|באופן ש|במובן|אציע|נורה|מורים"
    r"|לפיכך|אשר על כן|אנו קובעים"
)
# "the appeal is dismissed", "the appeal is allowed"
DISMISSES = re.compile(r"נדח(?:ה|ים|ית)|[ית]י?דח[הו]|להי?דחות|לדחות|דוחים|לא מצא\w+ (?:\S+ )?להתערב")
ALLOWS = re.compile(r"(?<!אין בידינו )(?<!אין )[נל]קבל|מקבלים|[ימת]תקבל|להתקבל|חלף|[ית]עמוד על|[ית]ועמד|להעמיד")
# "the rest of the sentence stands"
REST_STANDS = re.compile(r"(?:יתר|שאר) (?:ה?רכיבי|חלקי|מרכיבי|הוראות|העונשים)")
# A party's argument, the court below, a precedent or a dissent
RECOUNTS = re.compile(
    r"טוע[ןנ]|טע[ןנ]|לטענת|לשיטת|לגישת|מבקש|ביקש|עותר|עתר|קבע |גזר על|הוסכם|נקבע|המלי[ץצ]|ממליץ|הוטל על \S+ עונש|דעת המיעוט|לו דעתי|לו נשמעה"
)
# "instead of the 18 months that ...": the quashed term, up to a comma, a dash or a bracket
REPLACED = re.compile(r"(?:חלף|תחת|במקום) (?:[^,)-]|(?<=\d),|(?<! )-){0,200}")
LONGEST_LIST = 12
STANDING = "on appeal: what the order leaves standing is not in this record"


def is_appeal(text: str, body_start: int) -> bool:
    """The caption names an appellant; without a caption, the text speaks of one more than of a defendant."""
    if body_start:
        caption = text[: min(body_start, 1_000)]
        return any(party in caption for party in ("מערער", "לערעורים", "המבקש")) and "המאשימה" not in caption
    return text.count("מערער") + text.count("המשיב") > text.count("נאשם")


def read_appeal(text: str, sentences: Sequence[Extent], body_start: int) -> tuple[Order, int | None]:
    """The last concluding sentence that resentences, unless a later one dismisses the appeal."""
    allowed = False
    for index in reversed(range(len(sentences))):
        start, end = sentences[index]
        if start < body_start:
            break
        words = text[start:end]
        rest_stands = any(REST_STANDS.search(text, *near) for near in sentences[max(0, index - 1) : index + 3])
        if "ערעור" in words and not RECOUNTS.search(words):
            allowed |= rest_stands or bool(ALLOWS.search(words))
            if not allowed and DISMISSES.search(words):
                break
        if (rest_stands or DECIDES.search(words)) and (clauses := _read_conclusion(text, sentences, index)):
            role = "משיב" if "משיב" in words else "מערער"
            return settle(text, clauses, [STANDING], body_start, start, role), start
    return Order(), None


def _read_conclusion(text: str, sentences: Sequence[Extent], index: int) -> list[Clause]:
    start, end = sentences[index]
    verbs = sorted(verb.start() for cue in (PRONOUNCES, RESENTENCES) for verb in cue.finditer(text, start, end))
    if not verbs or RECOUNTS.search(text, start, verbs[0]):
        return []
    for verb in reversed(verbs[-4:]):
        blanked = REPLACED.sub(lambda quashed: " " * len(quashed[0]), text[verb:end])
        reader = OrderReader(text[:verb] + blanked + text[end : end + 3_000], on_appeal=True)
        clauses, _ = reader.read(start, end, verb)
        if text[end - 1] == ":":
            for sentence in sentences[index + 1 : index + LONGEST_LIST]:
                clauses += reader.read(*sentence)[0] if sentence[1] < end + 3_000 else []
        if any(clause.quantity or clause.kind == Kind.LIFE for clause in clauses):
            return clauses
    return []
