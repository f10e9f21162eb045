"""The sentence that an appeal court newly pronounces, amid the other courts' sentences that it recounts."""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Order
from lawpipes.lang.he.order import PRONOUNCES, Extent, finish
from lawpipes.lang.he.reader import OrderReader
from lawpipes.records import Kind

# "shall stand at", "to set ... at", "shall be imposed", "shall serve"
RESENTENCES = re.compile(
    r"(?<![א-ת])[וש]?(?:[ית]עמוד|[ית]ועמד|יועמדו|[נא]עמיד|להעמיד\w?|מעמידים|מעמידה?|יוטל|יוטלו|יושת|יושתו|ייגזר|יגזר|נשית|נגזור|נטיל"
    r"|[ית]רצה|ירצו|[ית]י?שא|יישאו|לרצות|[ית]בצע|[ית]ופחת|[ית]קוצר|יומר|יוחלף|יוחמר|יבוא)(?![א-ת])"
)
# "we allow the appeal", "in its place", "so that", "the result is"
DECIDES = re.compile(
    r"[נל]קבל|מקבל|[ימת]תקבל|להתערב|החלטנו|חלף|תחת |במקום |התוצאה|סיכומו|סוף דבר|כך ש|באופן ש|במובן|אציע|נורה|מורים|לפיכך|אשר על כן"
)
# "the appeal is dismissed"
DISMISSES = re.compile(r"נדח(?:ה|ים|ית)|[ית]י?דח[הו]|להי?דחות|לדחות|דוחים")
ALLOWS = re.compile(r"[נל]קבל|מקבל|[ימת]תקבל|להתקבל|חלף|[ית]עמוד על|[ית]ועמד|להעמיד")
# "the rest of the sentence stands"
REST_STANDS = re.compile(r"(?:יתר|שאר) (?:ה?רכיבי|חלקי|מרכיבי|הוראות|העונשים)")
# The party's argument or the court below: "the appellant argues", "the district court held"
RECOUNTS = re.compile(r"טוע[ןנ]|טע[ןנ]|לטענת|לשיטת|לגישת|מבקש|ביקש|עות?ר|עתר|קבע |גזר על|הוסכם|נקבע|המלי[ץצ]|(?<= )נ' |דעת המיעוט|דעתו החולקת")
# "instead of the 18 months that ...": the quashed term, up to the next verb or comma
REPLACED = re.compile(r"(?:חלף|תחת|במקום) ")
INCLUDES_ACTIVATED = re.compile(r"(?:כולל|לרבות).{0,30}(?:מותנ|על[ -]תנאי)|הופעל|יופעל")
CONCLUSION = 12
STANDING = "on appeal: what the order leaves standing is not in this record"


def read_appeal(text: str, sentences: Sequence[Extent], body_start: int) -> tuple[Order, int | None]:
    """The last concluding sentence that resentences, unless a later one dismisses the appeal."""
    allowed = False
    for index in range(len(sentences) - 1, -1, -1):
        start, end = sentences[index]
        if start < body_start:
            break
        if "ערעור" in text[start:end]:
            allows = bool(ALLOWS.search(text, start, end))
            if not allowed and not allows and DISMISSES.search(text, start, end) and not _rest_stands(text, sentences, index - 2) and not RECOUNTS.search(text, start, end):
                break
            allowed |= allows and not RECOUNTS.search(text, start, end)
        if not (DECIDES.search(text, start, end) or _rest_stands(text, sentences, index)):
            continue
        reader = _read_conclusion(text, sentences, index)
        if reader.clauses:
            reader.doubts.append(STANDING)
            role = "משיב" if "משיב" in text[start:end] else "מערער"
            return finish(reader, body_start, start, True, role), start
    return Order(), None


def _rest_stands(text: str, sentences: Sequence[Extent], index: int) -> bool:
    return any(REST_STANDS.search(text, *sentence) for sentence in sentences[max(0, index) : index + 3])


def _read_conclusion(text: str, sentences: Sequence[Extent], index: int) -> OrderReader:
    reader = OrderReader(text)
    start, end = sentences[index]
    verbs = [*PRONOUNCES.finditer(text, start, end), *RESENTENCES.finditer(text, start, end)]
    if not verbs or RECOUNTS.search(text, start, min(verb.start() for verb in verbs)):
        return reader
    for verb in sorted(verbs, key=lambda verb: -verb.start()):
        replaced = REPLACED.search(text, verb.end(), end)
        reader = OrderReader(text)
        stop = replaced.start() if replaced and replaced.start() > verb.end() + 12 else end
        if reader.read(start, stop, verb.start()):
            break
    if text[end - 1] == ":":
        for sentence in sentences[index + 1 : index + CONCLUSION]:
            reader.read(*sentence)
    return reader
