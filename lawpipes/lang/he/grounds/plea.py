"""Whether a defendant confessed, made a plea bargain, and agreed on the sentence too."""

import re
from collections.abc import Iterator

from lawpipes.grounds import Factor
from lawpipes.lang.attribution import OUTSIDER, Statement, Voice
from lawpipes.lang.he.grounds.voices import Speakers

# So early in the text, a plea or a bargain is this case's own.
OPENING = 2_500
PLEA_REACH = 90
# Enough to settle the matter; the rest of a text only repeats it.
MOST_STATEMENTS = 12

BARGAIN = (
    # Not הסדר הציבורי "public order".
    # "plea bargain": הסדר טיעון; "procedural arrangement": הסדר דיוני; "to honour the arrangement": לכבד את ההסדר
    re.compile(
        r"סדר(?<=הסדר)(?:י?[ -]{1,3}ה?(?:טי?עון|דיוני)|(?<=במסגרת הסדר)|(?<=במסגרת ההסדר)|(?<=את ההסדר)|(?<=צדדים להסדר)"
        r"|,? (?:לפיו|ולפיו|במסגרתו|ש?בין הצדדים|ש?אליו|ה[וי]א סביר|שה[וצ]|זה בין|(?:לא |אינו )?כו?לל))"
    ),
    # "the parties reached an agreement": הצדדים הגיעו להסכמה
    re.compile(r"גיעו (?:[א-ת\"]{2,8} ){0,4}?[לכ]?(?:הסדר|הסכמ|הבנ)(?![א-ת]{0,2} (?:תשלומ|סולח))"),
    # "plea deal": עסקת טיעון; "procedural agreement": הסכמה דיונית
    re.compile(r"ס(?:קת ה?טי?עון|כמ(?:ה|ות) דיוני)"),
)
# Later in the text, this case's bargain comes with its parties or its plea.
# "the parties": הצדדים; "admitted": הודה; "to honour": לכבד
PLEA = re.compile(r"צדדים|הודה|הודא|הודי|מאשימה|כבד|אמץ|מאמצ")
# "was sentenced": נדון; "was imposed": נגזר
CASE_IS_OVER = re.compile(r"ני?דו[ןנ]|נגזר|הושת|הוטל|\d/\d\d\b(?!/)")
# "admitted": הודה; "on his plea": על פי הודאתו
ADMITS = re.compile(
    r"וד(?<=הוד)(?<![א-דז-כמ-ת]הוד)(?<!יהוד)(?:ה|תה|ו|[אי]י?(?:ה|ת[והם]?|ות(?:יהם)?))(?![א-ת])"
)
# "after evidence was heard": הורשע לאחר שמיעת ראיות; "denied the charge": כפר באשמה
TRIED = re.compile(
    r"(?:לאחר|בתום|אחרי|בעקבות) (?:ש?\S+ ){0,2}?ה?(?:ראיות|הוכחות)|ניהול (?:ה?משפט|הליך|הוכחות)|כפר |כפירת"
)
# "was convicted": הורשע
CONVICTED = re.compile("ה(?:ורשע|רשעתי)")
# That the bargain binds what is asked for.
LIMITS = (
    # "will limit itself": תגביל את עצמה
    re.compile(r"גביל[הו]? (?:\S+ ){0,2}?(?:עצמ|עתירת|טיעונ)"),
    # "the prosecution will ask for 9 months": המאשימה תעתור לעונש של 9 חודשי מאסר
    re.compile(
        r"עת(?<!לא תעת)(?:(?<=תעת)ור|(?<=יעת)רו)(?![^.\n]{0,25}חופשי)[^.\n]{0,90}?(?:חו?דש|שנות|שנים|עבודות|מותנה|תנאי)"
    ),
    # "the prosecution will argue for nine months": המאשימה תטען למאסר של תשעה חודשים
    re.compile(r"טע(?:ן(?<=תטען)|נו(?<=יטענו)) ל[^.\n]{0,60}?(?:חו?דש|שנות|שנים)"),
    # "a bargain under which the prosecution asked for 10 months": הסדר במסגרתו עתרה התביעה ל-10 חודשים
    re.compile(r"סדר (?:\S+ ){0,2}ש?ב?(?:מסגרתו|לפיו) (?:\S+ )?(?:עתר|עותר)[^.\n]{0,60}?(?:חו?דש|שנות|שנים)"),
    # "an agreed span": טווח ענישה מוסכם; "a span bargain": הסדר טווח
    re.compile(r"טווח(?:(?<=הסדר טווח)| (?:\S+ )?ה?מוסכ)"),
    # "asked jointly for a sentence": עתרו במשותף לעונש
    re.compile(r"שותף(?<=במשותף)(?:(?<=[וםד] במשותף)[^.\n]{0,70}?(?:עונש|מאסר|להטיל|לגזור|להשית))"),
    # "it was agreed that prison be imposed": הוסכם כי יוטל עליו מאסר
    re.compile(
        r"ס(?:כם|כימו|דר)[^.\n]{0,120}? ו?(?:יוטלו?|יושתו?|יי?גזרו?|יידון|ירצה|ימליצו) [^.\n]{0,70}?(?:מאסר|עונש)"
    ),
)
# These may be denied, or said of a bargain that leaves the sentence open.
AGREED = (
    # "agreement as to the sentence": הסכמה לעניין העונש; "the agreed sentence": העונש המוסכם
    re.compile(
        r"סכ(?:מ(?:ה|ות) (?:\S+ ){0,3}?[לה]?עונש|[םמ](?<=עונש המוסכ.)|[םמ](?<=עונש מוסכ.)|מת(?<=ענישה מוסכמת)|מת(?<=ענישה המוסכמת))"
    ),
    # "a bargain as to the sentence": הסדר לעניין העונש
    re.compile(
        r"""סדר(?: (?:\S+ ){0,4}?(?:[לב]עניי?ן|ביחס|באשר|בנוגע|לגבי|אודות) (?:[לה]|רכיב ה)(?:עונש|מאסר)| עונשי"""
        r"""| (?:ה?טיעון )?"?ה?סגור| (?:הטיעון )?(?:ה[וי]א |הי?נו )?(?:סביר|ראוי)|(?<=העליון של ההסדר)|(?<=העליון בהסדר))"""
    ),
    # "to honour the bargain": לכבד את הסדר הטיעון; "I accept the bargain": אני מקבל את ההסדר
    re.compile(r"(?:כבד|כיבוד|אמץ|אמצ|אימוץ|מקבל)ת?(?:ים)? (?:אני |אפוא )?(?:את )?ה?הסדר"),
)
# "without": ללא; "did not include": לא כלל
LEFT_OPEN = re.compile(r"(?<![א-ת])[וש]?(?:ל?לא|אין|מבלי|בלא|אינו)(?![א-ת])")


def pleas(speakers: Speakers) -> Iterator[Statement]:
    text, start = speakers.text, speakers.body_start
    verdict = CONVICTED.search(text, start, start + OPENING)
    extent = speakers.sentence_at(verdict.start()) if verdict else (0, 0)
    was_tried = bool(TRIED.search(text, *extent) and not ADMITS.search(text, *extent))
    yield from _confessions(speakers, was_tried)
    bargains = list(_bargains(speakers, was_tried))
    yield from bargains
    if not was_tried or bargains:
        yield from _agreements(speakers, bool(bargains))


def _own(
    speakers: Speakers, factor: Factor, start: int, end: int, value: bool = True, rank: int = 0
) -> Statement | None:
    start = speakers.word_start(start)
    if speakers.voice_at(start) == Voice.LAW or (who := speakers.owners(start, end)) == OUTSIDER:
        return None
    return Statement(factor, start, end, value, who=who, rank=rank)


def _confessions(speakers: Speakers, was_tried: bool) -> Iterator[Statement]:
    """After a trial, an admission of some fact or to the police is no confession of the offence."""
    if was_tried:
        return
    for _, match in zip(
        range(MOST_STATEMENTS), ADMITS.finditer(speakers.text, speakers.body_start), strict=False
    ):
        if not speakers.is_denied(match.start() - 1, match.end()):
            if statement := _own(speakers, Factor.CONFESSION, *match.span()):
                yield statement
                if statement.who is None:
                    return


def _bargains(speakers: Speakers, was_tried: bool) -> Iterator[Statement]:
    text = speakers.text
    for cue in BARGAIN:
        for match in cue.finditer(text, speakers.body_start):
            start, end = speakers.sentence_at(match.start())
            if was_tried or match.start() > speakers.body_start + OPENING:
                end = min(end, match.end() + PLEA_REACH)
                if not PLEA.search(text, start, end) or CASE_IS_OVER.search(text, start, end):
                    continue
            if not speakers.is_denied(match.start() - 1, match.end()):
                if statement := _own(speakers, Factor.GUILTY_PLEA, *match.span()):
                    yield statement
                    if statement.who is None:
                        return


def _agreements(speakers: Speakers, has_bargain: bool) -> Iterator[Statement]:
    """Terms that are spelled out outrank "no agreement on the sentence", and that outranks a bare mention."""
    text = speakers.text
    for cue in (*LIMITS, *(AGREED if has_bargain else ())):
        for match in cue.finditer(text, speakers.body_start):
            is_open = cue in AGREED and bool(
                speakers.is_denied(match.start() - 1, match.end()) or LEFT_OPEN.search(match[0])
            )
            if is_open and "עונש" not in match[0] and "מאסר" not in match[0]:
                continue
            rank = 2 if cue in LIMITS else int(is_open)
            if statement := _own(speakers, Factor.AGREED_SENTENCE, *match.span(), not is_open, rank):
                yield statement
