"""Whether a defendant confessed, made a plea bargain, and agreed on the sentence too."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from lawpipes.grounds import Factor
from lawpipes.lang.he.grounds.dock import word_start
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Statement

# So early in the text, a plea or a bargain is this case's own.
OPENING = 2_500
PLEA_REACH = 90
# Enough to settle the matter; the rest of a text only repeats it.
MOST_ADMISSIONS = 12
VERB_REACH = 24

BARGAIN = (
    # Not הסדר הציבורי "public order".
    # "plea bargain": הסדר טיעון; "procedural arrangement": הסדר דיוני
    re.compile(
        r"הסדר(?:י?[ -]{1,3}ה?(?:טי?עון|דיוני)|(?<=במסגרת הסדר)|(?<=במסגרת ההסדר)|(?<=את ההסדר)"
        r"|(?<=צדדים להסדר)|(?<=פי ההסדר)|(?<=לפי ההסדר)"
        r"|,? (?:לפיו|ולפיו|במסגרתו|ש?בין הצדדים|ש?אליו|(?:ה[וי]א|הי?נו) סביר|שגובש|שה[וצ]|זה בין"
        r"|(?:לא |אינו )?כו?לל))"
    ),
    # "the parties reached an agreement": הצדדים הגיעו להסכמה
    re.compile(r"גיעו (?:[א-ת\"]{2,8} ){0,4}?[לכ]?(?:הסדר|הסכמ|הבנ)(?![א-ת]{0,2} (?:תשלומ|סולח))"),
    # "it was agreed that the defendant will plead": הוסכם כי הנאשם יודה
    re.compile(
        r"הוסכם (?:\S+ ){0,2}?(?:כי |ש)"
        r"(?:הנאשמ?[םת] [ית](?:ודה|ופנה|י?שלח|חזור)|יתקבל תסקיר|כתב האישום יתוקן)"
    ),
    # "the parties agreed that a term be imposed": הצדדים הסכימו שיוטל מאסר
    re.compile("צדדים הסכימו (?:ביניהם )?(?:כי |ש)(?:יוטל|יושת|ייגזר)"),
    # "plea deal": עסקת טיעון; "procedural agreement": הסכמה דיונית
    re.compile(r"ס(?:קת\sה?טי?עון|כמ(?:ה|ות) דיוני)"),
)
# Later in the text, this case's bargain comes with its parties or its plea.
# "the parties": הצדדים; "admitted": הודה; "to honour": לכבד; "under the plea bargain": לפי הסדר הטיעון
PLEA = re.compile(r"צדדים|הודה|הודא|הודי|מאשימה|כבד|אמץ|מאמצ|(?:פי |במסגרת |ב)הסדר הטי")
# "was sentenced": נדון; "was imposed": נגזר
CASE_IS_OVER = re.compile(r"ני?דו[ןנ]|נגזר|הושת|הוטל|הושג|איתו|עמו\b|עימו|חלקם|\d/\d\d\b(?!/)")
# "in an earlier case": בתיק קודם; "in the past": בעבר
EARLIER_CASE = re.compile(r"בתיקו? ה?(?:קודם|אחר)|בעבר\b")
# "withdrew his plea": חזר בו מהודאתו; "plea bargains", in general: הסדרי טיעון
NOT_IN_FORCE = re.compile(r"חזו?ר[הו]? ב[וה]ם? מ(?:הוד|ה?הסדר)|(?<!צדדים ל)(?<!הגיעו ל)הסדרי ה?טי")
# "pleaded": הודה; "was convicted": הורשע; "was tried": נשפטה; "as to": לגבי
TELLS_OF_SOMEONE = re.compile(
    r"(?<![א-דז-רת])(?:הוד(?:ה|תה|ו)|הורשע[הו]?|נשפט[הו]?|ני?דו[ןנ][הו]?|לגבי|בעניי?ן)\b"
)
# Not after "of" or "against". "the defendant": הנאשם; "the parties": הצדדים
OUR_PARTIES = re.compile(r"(?<!של )(?<!נגד )\b[וש]?[הל]?נאש[םמ]|צדדים|\bהו?י?א הו[דר]")
# "admitted": הודה; "on his plea": על פי הודאתו
ADMITS = re.compile(r"(?<![א-דז-כמ-ת])הוד(?:ה|תה|ו|[אי]י?(?:ה|ת[והם]?|ות(?:יהם)?))(?![א-ת])")
# "after evidence was heard": הורשע לאחר שמיעת ראיות; "denied the charge": כפר באשמה
TRIED = re.compile(
    r"(?:לאחר|בתום|אחרי|בעקבות) (?:ש?\S+ ){0,2}?ה?(?:ראיות|הוכחות)|ניהול (?:ה?משפט|הליך|הוכחות)|מנומקת"
    r"|כפר |כפירת"
)
# "they admitted": הודו; "the parties": הצדדים
PLURAL = re.compile("הודו|הורשעו|הודאתם|הודאותיהם|הודייתם|הצדדים")
# "was convicted": הורשע
CONVICTED = re.compile("ה(?:ורשע|רשעתי)")
# That the bargain binds what is asked for.
LIMITS = (
    # "will limit itself": תגביל את עצמה
    re.compile(r"גביל[הו]? (?:\S+ ){0,2}?(?:עצמ|עתירת|טיעונ)"),
    # "the prosecution will ask for 9 months": המאשימה תעתור לעונש של 9 חודשי מאסר
    re.compile(
        r"(?:(?<!לא )תעתור|יעתרו)(?![^.\n]{0,25}חופשי)[^.\n]{0,90}?"
        r"(?:חו?דש|שנות|שנים|עבודות|מותנה|תנאי)"
    ),
    # "the prosecution will argue for nine months": המאשימה תטען למאסר של תשעה חודשים
    re.compile(r"(?:תטען|יטענו) ל[^.\n]{0,60}?(?:חו?דש|שנות|שנים)"),
    # "a bargain under which the prosecution asked for 10 months": הסדר במסגרתו עתרה התביעה ל-10 חודשים
    re.compile(
        r"סדר (?:\S+ ){0,2}ש?ב?(?:מסגרתו|לפיו|מכוחו) (?:\S+ )?(?:עתר|עותר)[^.\n]{0,80}?(?:חו?דש|שנות|שנים)"
    ),
    # "an agreed span": טווח ענישה מוסכם; "a span bargain": הסדר טווח
    re.compile(r"טווח(?:(?<=הסדר טווח)| (?:\S+ )?ה?מוסכ)"),
    # "asked jointly for a sentence": עתרו במשותף לעונש
    re.compile(r"(?<=[וםד] )במשותף(?! להפע)[^.\n]{0,70}?(?:עונש|מאסר|להטיל|לגזור|להשית)"),
    # "it was agreed that prison be imposed": הוסכם כי יוטל עליו מאסר
    re.compile(
        r"ס(?:כם|כימו|דר)[^.\n]{0,120}? ו?(?:יוטלו?|יושתו?|יי?גזרו?|יידון|ירצה|ימליצו) [^.\n]{0,70}?"
        r"(?:מאסר|עונש)"
    ),
)
# These may be denied, or said of a bargain that leaves the sentence open.
AGREED = (
    # "agreement as to the sentence": הסכמה לעניין העונש; "the agreed sentence": העונש המוסכם
    re.compile(
        r"סכ(?:מ(?:ה|ות) (?:\S+ ){0,3}?[לה]?עונש|[םמ](?<=עונש המוסכ.)|[םמ](?<=עונש מוסכ.)"
        r"|מת(?<=ענישה מוסכמת)|מת(?<=ענישה המוסכמת))"
    ),
    # "the bargain includes a term": ההסדר כולל מאסר; "the bargain is balanced": הסדר הטיעון מאוזן
    re.compile(
        r"סדר (?:\S+ ){0,4}?(?:[הש]?כו?לל (?:\S+ ){0,2}(?:מאסר|ענישה|עונש )|אותו אני מאשר"
        r"|סביר|מאוזן|מאזן|מקיים את האיזון)"
    ),
    # "a bargain as to the sentence": הסדר לעניין העונש
    re.compile(
        r"""סדר(?: (?:\S+ ){0,4}?(?:[לב]עניי?ן|ביחס|באשר|בנוגע|לגבי|אודות) (?:[לה]|רכיב ה)(?:עונש|מאסר)"""
        r"""| עונשי"""
        r"""| (?:ה?טיעון )?"?ה?סגור| (?:הטיעון )?(?:ה[וי]א |הי?נו )?(?:סביר|ראוי)|(?<=העליון של ההסדר)"""
        r"""|(?<=העליון בהסדר))"""
    ),
)
# "to honour the": לכבד את ה; "I accept the": אני מקבל את ה
HONOURS = re.compile(
    r"(?:(?:כבד|כיבוד|אמץ|אמצ|אימוץ|מקבל|מאשר|לאשר)ת?(?:ים)? (?:אני |אפוא )?(?:את )?|לסטות מ|לחרוג מ)ה?$"
)
# "the bargain": ההסדר
THE_BARGAIN = re.compile("הסדר")
# "without": ללא; "did not include": לא כלל
LEFT_OPEN = re.compile(r"(?<![א-ת])[וש]?(?:ל?לא|אין|מבלי|בלא|אינו)(?![א-ת])")


def pleas(speakers: Speakers) -> Iterator[Statement]:
    text, start = speakers.text, speakers.body_start
    verdict = CONVICTED.search(text, start, start + OPENING)
    extent = speakers.sentence_at(verdict.start()) if verdict else (0, 0)
    was_tried = bool(not speakers.words.search(ADMITS, *extent) and TRIED.search(text, *extent))
    # After a trial, an admission of some fact or to the police is no confession of the offence.
    if not was_tried:
        admissions = islice(speakers.words.finditer(ADMITS, speakers.body_start), MOST_ADMISSIONS)
        yield from _affirmed(speakers, Factor.CONFESSION, admissions)
    bargains = speakers.words.of_each(BARGAIN, start)
    own = (
        match
        for match in bargains
        if _is_this_case(speakers, match, was_tried) and not _is_another_bargain(speakers, match, extent[1])
    )
    statements = list(_affirmed(speakers, Factor.GUILTY_PLEA, own))
    yield from statements
    if statements or not was_tried:
        yield from filter(None, _agreements(speakers, bool(statements), was_tried))


def _is_this_case(speakers: Speakers, match: re.Match[str], was_tried: bool) -> bool:
    """The reasons tell of the bargains of accomplices and precedents, often by a bare surname."""
    text, at = speakers.text, match.start()
    if at < speakers.body_start + OPENING and not was_tried:
        return True
    start, end = speakers.sentence_at(at)
    end = min(end, match.end() + PLEA_REACH)
    if CASE_IS_OVER.search(text, start, end) or speakers.follows_precedent(at):
        return False
    return speakers.speaks_in_person(at) or bool((ADMITS if was_tried else PLEA).search(text, start, end))


def _is_another_bargain(speakers: Speakers, match: re.Match[str], verdict_end: int) -> bool:
    """Once the defendant's conviction is told, a plea that names neither party is someone else's."""
    if not 0 < verdict_end < match.start() or speakers.dock.is_shared:
        return False
    start, end = speakers.sentence_at(match.start())
    words = speakers.text[start : min(end, match.end() + PLEA_REACH)]
    if NOT_IN_FORCE.search(words) or EARLIER_CASE.search(words, 0, match.start() - start):
        return True
    return bool(TELLS_OF_SOMEONE.search(words) and not OUR_PARTIES.search(words))


def _own(speakers: Speakers, factor: Factor, start: int, end: int, **more: Any) -> Statement | None:
    start = word_start(speakers.text, start)
    is_joint = speakers.dock.is_shared and PLURAL.search(speakers.text, *speakers.sentence_at(start))
    who = speakers.named_together(start) if is_joint else speakers.owners(start, end)
    if who == OUTSIDER or speakers.is_precedent(start):
        return None
    return Statement(factor, start, end, who=who, **more)


def _affirmed(speakers: Speakers, factor: Factor, matches: Iterable[re.Match[str]]) -> Iterator[Statement]:
    """Up to the first that speaks for every defendant."""
    for match in matches:
        start = word_start(speakers.text, match.start())
        is_denied = not speakers.is_joined(start) and speakers.is_denied(start, match.end())
        if not is_denied and (statement := _own(speakers, factor, *match.span())):
            yield statement
            if statement.who is EVERYONE:
                return


def _agreements(speakers: Speakers, has_bargain: bool, was_tried: bool) -> Iterator[Statement | None]:
    """Terms that are spelled out outrank "no agreement on the sentence", and that outranks a bare mention."""
    text, start = speakers.text, speakers.body_start
    is_settled = False
    for match in speakers.words.of_each(LIMITS, start):
        if _is_this_case(speakers, match, was_tried):
            is_early = match.start() < max(start + OPENING, len(text) // 2)
            yield (terms := _own(speakers, Factor.AGREED_SENTENCE, *match.span(), rank=2 * is_early))
            is_settled = is_settled or bool(is_early and terms and not speakers.dock.is_shared)
    if is_settled or not has_bargain:
        return
    for match in speakers.words.finditer(THE_BARGAIN, speakers.body_start):
        if verb := HONOURS.search(text, max(0, match.start() - VERB_REACH), match.start()):
            yield _own(speakers, Factor.AGREED_SENTENCE, verb.start(), match.end())
    for match in speakers.words.of_each(AGREED, start):
        is_open = speakers.is_denied(match.start() - 1, match.end()) or bool(LEFT_OPEN.search(match[0]))
        if (
            ("עונש" in match[0] or "מאסר" in match[0])
            if is_open
            else _is_this_case(speakers, match, was_tried)
        ):
            yield _own(speakers, Factor.AGREED_SENTENCE, *match.span(), value=not is_open, rank=int(is_open))
