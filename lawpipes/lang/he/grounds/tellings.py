"""Lists each of the court's ranges once for every event and defendant, however often it is told."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lawpipes.lang.he.grounds.counts import COUNTS, numbers_of
from lawpipes.lang.he.grounds.events import events_of_range
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import EVERYONE, Statement, Who

LABEL_REACH = 40
LIKEWISE_REACH = 120
ADOPTION_REACH = 200

TOLD_TWICE = "the same range is told twice, and may be for two events"
SHARED = "a range seems to serve further events"
UNMARKED = "one of several ranges names no event, and may be a general remark"
WHOSE = "one of several ranges names no defendant, and may be another's"

# "the second count": האישום השני; "the joined case": התיק המצורף
EVENT = re.compile(
    r"(?:אישום|אירוע|תיק|ת\"פ) (?:מס' )?(?:ה(?!אישום)[א-ת]{3,7}|\d+)|עביר(?:ת|ות) (?!אות|בה[ןם]|שב)ה?[א-ת]+"
    r"|עבירה של [א-ת]+"
)
# "the eleventh count": האישום האחד עשר; "count 3": אישום מס' 3; "the first joined case": תיק הצירוף הראשון
# "a date in brackets": (15.4.15):
NUMBERED_EVENT = re.compile(
    r"(?:אישום|אירוע|תיק|ת\"פ)(?: הצירוף)? (?:מס' |מספר )?"
    r"(?:\d[\d/-]*|ה?(?:ראשון|שני|שלישי|רביעי|חמישי|שי?שי|שביעי|שמיני|תשיעי|עשירי|[א-ת]+[ -]עשר)\b)"
    r"|\([\d.]{6,10}\):"
)
# "the count": האישום; "the offence": עבירת; "the case": התיק
NAMES_EVENT = re.compile('אישו[םמ]|אירוע|תיק|עביר|ת"פ|מעש|בגין')
# "on 3.5.19": ביום 3.5.19
DATED = re.compile(r"ביום \d[\d./]{4,8}\d")
# "for these acts": למעשים אלה; "for this offence": לעבירה זו
THESE_ACTS = re.compile(r"(?:מעשים|עבירות) אל[הו]|(?:אישום|אירוע) זה|עבירה זו|עבירות [^,.]{0,30}שעניינן")
# "so too is the range of": כך גם המתחם של; "an identical range": מתחם זהה
LIKEWISE = re.compile(r"כך (?:הוא )?גם (?:המתחם|ביחס לאישום|לגבי האישום)|מתחם זהה")
# "the third count": \nהאישום השלישי - גניבה
EVENT_HEADING = re.compile(r"\n(?:\S{1,3} )?ה?(?:אישום|אירוע) (?:מס' )?(?:ה?(?:שני|[א-ת]{3,4}י)\b|\d|מיום)")
# "as said": כאמור
RETOLD = re.compile("כאמור|כזכור|קבעתי")
# "I shall adopt this range": . אאמץ מתחם זה
TAKES_UP = re.compile(r"\. (?:אאמץ|אני מאמ(?:ץ|צת)) (?:את )?ה?מתחם ה?זה[^.\n]*")


def for_each_event(speakers: Speakers, statements: list[Statement]) -> Iterator[Statement]:
    text = speakers.text
    told = _once_each(speakers, shared_if_alone(speakers, statements))
    before = None
    for start, statement in told:
        end = min(
            speakers.sentence_at(statement.start)[1],
            statement.end + len(" מאסר בפועל בגין כל אחד משלושת האישומים"),
        )
        count, doubt = events_of_range(speakers, start, statement.start, end, len(told) - 1)
        if count == 1 and (adoption := taken_up(speakers, statement)):
            count, doubt = events_of_range(
                speakers, adoption.start(), adoption.end(), adoption.end(), len(told)
            )
        # "For each count, 6 to 12 for the first defendant and 4 to 9 for the second."
        if before and before.who != statement.who and start == before.end and count == 1:
            count, doubt = len(before.value), before.doubt
        if LIKEWISE.search(text, statement.end, statement.end + LIKEWISE_REACH):
            doubt = doubt or SHARED
        if len(told) > 1:
            doubt = doubt or _doubt_among_several(speakers, statement, start, end)
        value = [list(statement.value) for _ in range(count)]
        doubt = doubt or statement.doubt
        before = Statement(
            "ranges", statement.start, statement.end, value, who=statement.who, part=True, doubt=doubt
        )
        counts = numbers_of(COUNTS.search(text, start, end)) if speakers.dock.is_shared else set()
        if 1 < count == len(counts):
            for name in before.who or speakers.dock.names:
                if own := len(speakers.counts_of(name, counts)):
                    yield replace(before, value=value[:own], who=(name,))
        else:
            yield before


def _doubt_among_several(speakers: Speakers, statement: Statement, start: int, end: int) -> str | None:
    if not (
        statement.who or speakers.concludes(statement.start) or NAMES_EVENT.search(speakers.text, start, end)
    ):
        return UNMARKED
    return WHOSE if speakers.dock.is_shared and not speakers.dock.mentions(start, end) else None


def _once_each(speakers: Speakers, statements: list[Statement]) -> list[tuple[int, Statement]]:
    """A range that is told again counts once, unless it is for another event. Gives where each is told."""
    text = speakers.text
    if len(statements) == 1:
        return [(speakers.sentence_at(statements[0].start)[0], statements[0])]
    seen: dict[tuple[Who, tuple[float | None, ...]], set[str]] = {}
    labels: dict[tuple[Who, tuple[float | None, ...]], set[str]] = {}
    told: list[tuple[int, Statement]] = []
    previous_end = 0
    for statement in statements:
        start = max(previous_end, speakers.sentence_at(statement.start)[0])
        is_listed = start == previous_end and EVENT.search(text, statement.end, statement.end + LABEL_REACH)
        is_retold = RETOLD.search(text, start, statement.start)
        paragraph = max(previous_end, speakers.block_at(start)[0])
        label = NUMBERED_EVENT.search(text, start, statement.start) or NUMBERED_EVENT.search(
            text, paragraph, min(start, paragraph + LABEL_REACH)
        )
        key = statement.who, tuple(statement.value)
        key = (EVERYONE, key[1]) if is_retold and (EVERYONE, key[1]) in seen else key
        earlier = labels.setdefault(key, set())
        is_anew = not is_retold and (
            (label and earlier and label[0] not in earlier)
            or EVENT_HEADING.search(text, previous_end, start)
            or (THESE_ACTS.search(text, start, statement.start) and "\n" in text[previous_end:start])
        )
        previous_end = statement.end
        events = {*EVENT.findall(text, start, statement.start), *DATED.findall(text, start, statement.start)}
        earlier.update([label[0]] if label else ())
        if key in seen and not (is_listed or is_anew) and (not events or not seen[key] or events & seen[key]):
            if not is_retold and (events or seen[key]) and not events & seen[key]:
                told[-1][1].doubt = TOLD_TWICE
            continue
        seen.setdefault(key, set()).update(events)
        told.append((start, statement))
    return told


def shared_if_alone(speakers: Speakers, statements: list[Statement]) -> list[Statement]:
    """A text's one range is everyone's, unless its own sentence says whose."""
    if len(statements) == 1 and statements[0].who:
        start, end = speakers.sentence_at(statements[0].start)
        if (
            speakers.owners(start, start) == speakers.owners(end, end)
            and "נאשם " not in speakers.text[start:end]
        ):
            return [replace(statements[0], who=EVERYONE)]
    return statements


def taken_up(speakers: Speakers, statement: Statement) -> re.Match[str] | None:
    """The words with which the court next makes a range its own."""
    return TAKES_UP.search(speakers.text, statement.end, statement.end + ADOPTION_REACH)
