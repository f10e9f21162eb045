"""Ranges that are only steps towards the one within which the court sentences."""

import re

from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import Statement

# "an overall range": מתחם ענישה כולל; "for all the offences": לכלל העבירות
# "his acts as a whole": מכלול מעשיו
OVERALL = re.compile(
    r"מתחם (?:\S+ ){0,3}?ה?כולל(?! (?:מאסר|עונש|רכיב|מספר|תקופ))|כלל? ה(?:עבירות|אישומים|אי?רועים|מקרים)"
    r"|מכלול (?:ה?מעש|העבירות|האישומים)|בכללותו|(?:לעבירות ש?בהן הורשע הנאשם|לכתב האישום שבפניי,) נע"
)
# "the second count": האישום השני; "the joined case": בתיק המצורף; "the drug offences": עבירות הסמים
# "this offence": עבירה זו
OF_A_PART = re.compile(
    r"(?<!כלל ה)(?<!כל ה)(?<!כתב ה)(?:אישום|אישומים)|אירוע(?! בכללותו| כולו| אחד|ים)|(?:תיק|ת\"פ) (?!זה)"
    r"|עביר(?:ת|ות) (?!ש?בהן|אות[ןם]|שביצע|ב|ו|נע|ההולם)[א-ת]|עבירה (?:זו|של|ונ)|(?:שתי|שני) ה|בגין החזקת"
)
# "within the ranges": בתוך המתחמים; "the sentencing ranges": מתחמי הענישה
SEVERAL = "מתחמי"
SUMMED_UP = "an overall range is taken to replace those of single events"
REVISED = "a later range is taken to replace an earlier one"


def final_ranges(speakers: Speakers, statements: list[Statement]) -> list[Statement]:
    """A defendant's last range replaces the earlier ones that it sums up, or the one that it revises."""
    if len(statements) < 2:
        return statements
    replaced: set[int] = set()
    for who in {statement.who for statement in statements}:
        *earlier, last = (statement for statement in statements if statement.who == who)
        steps = [statement for statement in earlier if statement.value != last.value]
        if steps and (doubt := _replaces(speakers, last, steps)):
            last.doubt = doubt
            replaced.update(statement.start for statement in earlier)
    return [statement for statement in statements if statement.start not in replaced]


def _replaces(speakers: Speakers, last: Statement, steps: list[Statement]) -> str | None:
    told = _told(speakers, last)
    if steps[-1].end > speakers.sentence_at(last.start)[0] or OF_A_PART.search(told):
        return None
    (low, high), (first_low, first_high) = ([bound or 0 for bound in s.value] for s in (last, steps[0]))
    is_widest = all((step.value[1] or 0) <= high for step in steps)
    if is_widest and OVERALL.search(told):
        return SUMMED_UP
    if speakers.text.find(SEVERAL, last.end) >= 0 or speakers.dock.is_shared:
        return None
    are_parts = [bool(OF_A_PART.search(_told(speakers, step))) for step in steps]
    if is_widest and all(are_parts) and not any(speakers.speaks_in_person(step.start) for step in steps):
        return SUMMED_UP
    is_lowered = len(steps) == 1 and first_low / 2 <= low < first_low and high <= first_high
    return REVISED if is_lowered and not any(are_parts) and speakers.concludes(last.start) else None


def _told(speakers: Speakers, statement: Statement) -> str:
    """What a range's sentence says that it is for: its opening, and the words around "range"."""
    text, (start, end) = speakers.text, speakers.sentence_at(statement.start)
    word = max(start, text.rfind("מתח", start, statement.start) - 40)
    return text[start : min(word, start + 40)] + text[word : min(end, statement.end + 30)]
