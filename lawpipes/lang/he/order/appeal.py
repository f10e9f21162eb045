"""The sentence that an appeal court newly pronounces, amid the other courts' sentences that it recounts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.order.announcements import DIVIDED, MINORITY, PRONOUNCES
from lawpipes.lang.he.order.cast import NAME_WORD, Cast
from lawpipes.lang.he.order.ending import STOPS_INSIDE, stops_inside
from lawpipes.lang.he.order.no_order import has_heading, is_civil
from lawpipes.lang.he.order.reader import SERVED, OrderReader
from lawpipes.lang.he.order.roster import settle
from lawpipes.lang.he.order.statement import LONGEST_STATEMENT, NEAR
from lawpipes.lang.he.order.wording import END, after, any_of, cue, items, suspension, word
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.sections import HEADNOTE, FrontMatter
from lawpipes.lang.he.tears import tear_doubts
from lawpipes.lang.judgment import Extent
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind, Reason
from lawpipes.rules.steps import first_label

# "shall stand at": יעמוד על; "there shall be imposed": יוטל; "shall serve": ירצה; "shall be cut": יופחת
RESENTENCES = cue(
    word(
        r"[ית]עמוד|[ית]ועמד|יועמדו|[נא]עמידו?|מעמיד(?:ים|ה)?",  # "shall stand at"
        r"(?<!אין מקום )להעמיד\w?",  # "to set at", but not "there is no room to"
        "יוטלו?|יושתו?|יי?גזרו?|יבואו",  # "shall be imposed"
        "[ית]רצה|ירצו|[ית]י?שא|יישאו|עלי(?:ו|ה|הם) לרצות|[ית]בצע",  # "shall serve"
        "[ית]ופחתו?|מפחיתים|[ית]קוצר|יומר|יוחלף|יוחמר|יבוא|ייכתב",  # "shall be cut, replaced, raised"
    )
    + END
)
_TERM = r"(?:את )?(?:תקופת )?(?:עונש )?(?:ה?מאסרו?|ה?עונש[וה]?)(?: של ה\S+)?(?: (?:לריצוי )?בפועל)?"
_CHANGE = "פחית|קצר|חמיר|גדיל|אריך|אריכ|על(?=ים|ות)|קצוב"
# All up to the new length. "we cut the term to": מקצרים את המאסר ל-30 חודשים
# "his sentence is set at": עונשו מועמד על חמש שנים
CHANGES_TERM = re.compile(
    any_of(
        word(rf"(?:[מנ]|לה?)(?:{_CHANGE})(?:ים|ות)? (?:{_TERM}|אותו)(?: מ-? ?\d+ \S+)? ל"),
        word(f"ממירים {_TERM} [בל]", f"(?:[אנ]סתפק ב|(?:מורים|נורה) על )(?:החמרת|הפחתת|קיצור) {_TERM} ל"),
        rf"{_TERM} (?:(?:מופחת|מקוצר|[ימ]וארך|מוחמר|[ימ]וגדל)ת?(?: בז\w+)? ל|מועמדת? על |[ית]היה )",
    )
    + r"-? ?(?:תקופה של )?(?=(?:\S+ ){0,2}(?:חו?דש|שנ[הותי]))"
)
# "we allow the appeal": אנו מקבלים את הערעור; "instead of": חלף; "in conclusion": סוף דבר
DECIDES = cue(
    "[נל]קבל|מקבל|[ימת]תקבל|להתערב|מבטלים",  # "we allow", "intervene", "quash"
    "מפחיתים|מעמידים|יוחמר ו|[ית]ופחת",  # "we reduce", "shall be raised"
    "החלטנו|הוחלט|אציע|נורה|מורים|אנו קובעים|[ית]ועמד",  # "we have decided", "I propose"
    "חלף|תחת |במקום |כך ש|באופן ש|במובן",  # "in its place", "so that"
    "התוצאה|סיכומו|סוף דבר|לפיכך|אשר על כן",  # "the result is", "therefore"
)
# "the appeal is dismissed": הערעור נדחה; "we saw no cause to intervene": לא מצאנו עילה להתערב
DISMISSES = cue(
    "נדח(?:ה|ים|ית)|[ית]י?דח[הו]|להי?דחות|לדחות|דוחים",
    r"לא מצא\w+ (?:\S+ )?להתערב|לא נתערב|אין מקום להתערבותנו",
)
# After a dismissal, the term is only said again. "as was imposed": כפי שנגזר עליו
AS_IMPOSED = cue("כפי ש(?:נגזר|נקבע|הוטל|הושת|גזר)")
# Not "we cannot allow", nor "the sentence shall stand".
# "the appeal is allowed": הערעור מתקבל; "shall stand at a year": יעמוד על שנה
ALLOWS = cue(
    "(?<!אין בידינו )(?<!אין )(?<!מקום )[נל]קבל(?! את (?:עמדת|טענ))|מקבלים|(?<!דעתי )[ימת]תקבל|להתקבל",
    "חלף|[ית]עמוד על (?!כנ|מכונ|תיל)|[ית]ועמד|(?<!אין מקום )להעמיד|אנו מעמידים",
    # "subject to that", or "for the rest", it is dismissed
    "(?:בכפוף |פרט |מעבר )ל(?:כך|שינוי|תיקון)|למעט (?:שינוי|תיקון)|(?:יתר|שאר) (?:חלקי הערעור|העניינים)",
)
# "the appeal against the conviction": הערעור על ההרשעה; "the defendant's appeal": ערעור הנאשם
ONE_APPEAL = cue("ערעור(?:ו של)? (?:על ה(?:הרשעה|כרעת)|הנאשם|שכנגד)")
# Of two appeals, the dismissed one may come last.
# "the State's appeal is allowed": ערעור המדינה מתקבל; "we allow the appeal": אנו מקבלים את ערעור
IS_ALLOWED = cue(r"ערעור\w? (?:\S+ ){0,2}(?<!לא )(?<!אינו )(?<!היה )מתקבל", "אנו מקבלים את ה?ערעור")
# "the rest of the sentence stands": יתר רכיבי גזר הדין יעמדו בעינם
# "no change in the rest": אין שינוי ביתר הרכיבים
REST_STANDS = cue(
    "(?:יתר|שאר) (?:ה?רכיבי|חלקי|מרכיבי|הוראות|העונשים)[^.]{0,160}"
    "(?:בעינ|על (?:כנ|מכונ|תיל)|שינוי|בתוקפ|יעמדו|י?וותרו|י?ישארו)",
    "שינוי ב(?:יתר|שאר) ",
)
# "the appellant argues": המערער טוען; "the court sentenced him": בית המשפט גזר עליו
# "had my view been heard": לו נשמעה דעתי
RECOUNTS = cue(
    "טו?ע[ןנ]|לשיטת|לגישת|מבקש|ביקש|עותר|(?<!נ)עתר|הוסכם|[המ]מלי[ץצ]",  # argues, asks, advises
    r"קבע |(?<!נ)גזר על|הוטל על \S+ עונש",  # the court below held, sentenced
    "דעת המיעוט|לו דעתי|לו נשמעה",  # a dissent: "had my view been heard"
)
# The quashed term, up to a comma, a dash or a bracket.
# "instead of the 18 months imposed": חלף 18 החודשים שנגזרו
REPLACED = cue(
    r"(?:חלף|תחת|במקום) (?:[^,)-]|(?<=\d),|(?<! )-){0,200}",
    r"(?<= )מ-? ?[\d,]+ (?:\S+ ){1,3}?(?=ל-? ?\d)",  # "from 40 months to"
)
# "we quash the actual term": מבטלים את המאסר בפועל
QUASHES_TERM = cue("מבטלים את (?:עונש )?המאסר בפועל")
# "the fine is quashed": הקנס יבוטל
QUASHES_FINE = cue("מבטלים את הקנס|הקנס [ימ]בוטל")
# With no "to" after it, a length is how much is taken off, or added.
# "we take off": מפחיתים מעונשו 8; "shall be cut by": יופחת בשנה
TAKES_OFF = cue(r"ו?(?:מפחיתים|[ית]ופחת|[ית]קוצר|יוחמר)(?!.* (?:ל(?!ריצוי|מאסר)|על (?!תנאי)))")
# After a length. "more months in prison": מאסר נוספים; "less than": פחות מ
MORE_OR_LESS = after("(?:מאסר )?(?:בפועל )?(?:נוספ|נוסף|(?:פחות|יותר) מ)")
# "actual imprisonment": מאסר בפועל; "service work": עבודות השירות
SERVED_TERM = cue("מאסר (?:לריצוי )?בפועל|עבודות ה?שי?רות")
# "the appellant": המערער:; "sitting on criminal appeals": בשבתו כבית משפט לערעורים פליליים
APPEAL_CAPTION = cue("מערער|לערעורים|המבקש")
# "the accuser": המאשימה; "the defendant", as a party's label: \nהנאשם
TRIAL_CAPTION = cue("המאשימה|\nהנאשם")
CAPTION_LENGTH = 1_000
LONGEST_LIST = 3_000
MOST_VERBS = 4
CONCLUSION_LENGTH = 6_000
# "the suspended term was activated": הופעל המאסר המותנה
# "the suspended term that was activated": המאסר על תנאי שהופעל
ACTIVATED = cue(
    "(?:הופעל|הפעיל|הפעלת|יופעל)\\w? (?:\\S+ ){0,4}?ה?(?:מאסר|תנאי|מותנ)",
    "(?:תנאי|המותנ\\w+) (?:\\S+ )?ש?[הי]ופעל",
)
# "the appellants": המערערים; "the respondent in appeal no.": המשיב בע"פ 1/20
SEVERAL_PARTIES = cue('מערערים|משיבים|(?:מערער|משיב)[הת]? בע"פ')
# "the appellants": המערערים; "the appeals": הערעורים
NOT_ALL_ALIKE = cue("מערערים|משיבים|ערעורים|ערעורי ")
# "the term in place of the fine": המאסר חלף תשלום הקנס
IN_DEFAULT = cue("מאסר (?:חלף|תמורת|במקום|תחת) (?:תשלום )?ה?קנס")
# "so that": כך ש; "in the sense that": במובן זה ש; "that": כי
OPENS_CLAUSE = cue("כך ש|באופן ש|זה ש|; ", r"\bכי\b")
# "shall stand at": יעמוד על; "shall be cut": יופחת
STANDS_AT = cue("ו?(?:[ית]עמוד|[ית]ועמד|[ית]ופחת|[ית]קוצר|ו?להעמידו)")
# "we quash the sentence": אנו מבטלים את גזר הדין
QUASHES_ALL = cue("(?:מבטלים|לבטל|נבטל) את (?:גזר[ -]ה?די|ההרשעה ואת|העונשים)")
# "it is decided as in the opinion of Justice Barkoni": הוחלט כאמור בפסק דינו של השופט ד' ברקוני
DECIDED_AS = cue(r"הוחלט,? (?:\S+ ){0,3}?כאמור ב(?:פסק[ -]דינ|חוות דעת)[וה] של (?:כב\S+ )?ה\S+ [^\n,.]{1,30}")
# "Justice Barkoni:": \nהשופט ד' ברקוני:\n
OPINION = re.compile(r"\nה(?:שופט|נשיא|משנה)[^\n:]{0,30}?(?P<surname>[א-ת']+) ?:(?=\n)")
# What an appeal court decides without resentencing. The first that its conclusion holds counts.
OUTCOMES = (
    # "the case is returned to the district court": התיק יוחזר לבית המשפט המחוזי
    (
        Reason.REMANDED,
        cue("(?:יוחזר|מוחזר|מחזירים|להחזיר|נחזיר|החזרת|יחזור)(?: \\S+){0,4} (?:ל|אל )ב(?:ית|יהמ)"),
    ),
    # "we acquit the appellant": אנו מזכים את המערער
    (Reason.ACQUITTAL, cue("מזכים|[ית]זוכה|מזוכה|(?<!אין )(?<!מקום )לזכות(?:[וה]| את)|נזכה את|על זיכוי")),
)
# "the appeal is struck out": הערעור נמחק; "withdrew his appeal": חזר בו מהערעור
WITHDRAWN = cue("ערעור\\w* (?:\\S+ )?(?:נמחק|יימחק)|(?:חזר|חוזר)\\w? ב[והם] (?:\\S+ )?מ(?:ן )?ה?ערעור")
# "the appeal": הערעור; "the application for leave": הבקשה
THE_APPEAL = cue("ערעור|(?<!מת)בקש[הות]|ערר|(?:לה|נ)תערב")
# "a criminal application", on bail or a stay: בש"פ 1/20; "a stay of execution": בקשה לעיכוב ביצוע
INTERIM = cue('בש"פ|עמ"ת|רע"ב|ערר על|העורר|פסק[ -]דין משלים|בקשה ל(?:עיכוב|הארכת)')


def is_appeal(text: str, body_start: int) -> bool:
    """By its caption; without one, by whether it speaks of an appellant more than of a defendant."""
    if caption := HEADNOTE.split(text[: min(body_start, CAPTION_LENGTH)])[0].strip():
        return APPEAL_CAPTION.search(caption) is not None and not TRIAL_CAPTION.search(caption)
    return text.count("מערער") + text.count("משיב") > text.count("נאשם")


def read_appeal(text: str, sentences: Sequence[Extent], front: FrontMatter) -> tuple[Order, int | None]:
    """The last concluding sentence that resentences, unless a later one dismisses; and where it starts."""
    allowed_at = dismissed_at = outcome = None
    others = _after_leading_opinion(text)
    for index in reversed(range(len(sentences))):
        start, end = sentences[index]
        if start < front.body_start:
            break
        if start in others:
            continue
        words = text[start : min(end, start + LONGEST_STATEMENT)]
        if start < others.start:  # there "if my view" is no dissent
            words = words.replace("לו דעתי", "   דעתי")
        is_ending = len(text) - len(others) - start < CONCLUSION_LENGTH
        concludes = is_ending and THE_APPEAL.search(words)
        changes = is_ending and CHANGES_TERM.search(words)
        if not (
            concludes or changes or "ערעור" in words or RESENTENCES.search(words) or PRONOUNCES.search(words)
        ):
            continue
        before = sentences[max(0, index - 2)][0]
        follows_allowing = is_ending and IS_ALLOWED.search(text, before, start)
        rest_stands = any(
            REST_STANDS.search(text, *near) for near in sentences[max(0, index - 1) : index + 3]
        )
        dismissal = DISMISSES.search(words) or WITHDRAWN.search(words)
        if (concludes or "ערעור" in words) and not RECOUNTS.search(
            words, 0, dismissal.end() if dismissal else len(words)
        ):
            is_partial = dismissal and (
                follows_allowing or (ONE_APPEAL.search(words) and RESENTENCES.search(text, before, start))
            )
            if rest_stands or is_partial or ALLOWS.search(words):
                allowed_at, outcome = allowed_at or start, outcome or first_label(OUTCOMES, words)
            if allowed_at is None and dismissal:
                dismissed_at = start
                break
        decides = (
            rest_stands or follows_allowing or DECIDES.search(words) or (changes and changes[0][0] != "ל")
        )
        is_restated = AS_IMPOSED.search(words) and DISMISSES.search(text, before, start) and not allowed_at
        if decides and not is_restated and (clauses := _read_conclusion(text, sentences, index)):
            # A lesser change may follow the term's in a sentence of its own.
            if not of_kind(clauses, *SERVED) and (earlier := _read_conclusion(text, sentences, index - 1)):
                restated = {(clause.who, clause.kind) for clause in clauses}
                clauses = [each for each in earlier if (each.who, each.kind) not in restated] + clauses
                start, words = sentences[index - 1][0], text[sentences[index - 1][0] : start] + words
            for clause in clauses:
                clause.rest_stands = rest_stands or not (words.endswith(":") or QUASHES_ALL.search(words))
            order = _resentenced(text, front, clauses, start, "משיב" if "משיב" in words else "מערער")
            order.clauses += _cancelled(words, start, order.clauses)
            return order, start
    return Order(reason=_reason(text, front, allowed_at, dismissed_at, outcome)), allowed_at or dismissed_at


def _after_leading_opinion(text: str) -> range:
    """The other judges' opinions, where the panel closes by adopting an earlier one."""
    adopted = DECIDED_AS.search(text, max(0, len(text) - CONCLUSION_LENGTH))
    if adopted is None:
        return range(0)
    for heading, following in pairwise(OPINION.finditer(text, 0, adopted.start())):
        if heading["surname"] in NAME_WORD.findall(adopted[0]):
            return range(following.start(), adopted.start())
    return range(0)


def _cancelled(words: str, start: int, clauses: list[Clause]) -> list[Clause]:
    """A term that community service replaces doesn't stand, nor does a quashed fine: each is now 0."""
    quashed = {}
    term = (
        (QUASHES_TERM.search(words) or REPLACED.search(words))
        if of_kind(clauses, Kind.COMMUNITY_SERVICE)
        else None
    )
    if term and SERVED_TERM.search(term[0]) and not of_kind(clauses, *SERVED):
        quashed[Kind.PRISON] = term
    if (fine := QUASHES_FINE.search(words)) and not of_kind(clauses, Kind.FINE):
        quashed[Kind.FINE] = fine
    return [
        Clause(
            kind,
            start + at.start(),
            start + at.end(),
            0,
            each.who,
            combined=True,
            rest_stands=each.rest_stands,
        )
        for kind, at in quashed.items()
        for each in {clause.who: clause for clause in clauses}.values()
    ]


def _resentenced(text: str, front: FrontMatter, clauses: list[Clause], start: int, role: str) -> Order:
    doubts = [STOPS_INSIDE] * stops_inside(text, clauses[-1].start, has_heading(text, front))
    doubts += tear_doubts(text, clauses[0].start, clauses[-1].end)
    if of_kind(clauses, Kind.PRISON, Kind.TOTAL) and ACTIVATED.search(text, front.body_start):
        doubts.append("on appeal: the new term may include an activated one")
    if SEVERAL_PARTIES.search(text, 0, CAPTION_LENGTH) and NOT_ALL_ALIKE.search(
        text, max(0, start - LONGEST_LIST)
    ):
        doubts.append("on appeal: other parties' sentences may have changed too")
    if DIVIDED.search(text, start):
        doubts.append(MINORITY)
    return settle(text, clauses, doubts, front.body_start, start, role)


def _reason(
    text: str, front: FrontMatter, allowed_at: int | None, dismissed_at: int | None, outcome: Reason | None
) -> Reason | None:
    if is_civil(text):
        return Reason.CIVIL
    decided_at = allowed_at or dismissed_at
    # A text that is cut short ends amid precedents, whose appeals were dismissed too.
    if stops_inside(text, decided_at or max(0, len(text) - CAPTION_LENGTH), has_heading(text, front)):
        return None
    if INTERIM.search(text, 0, min(front.body_start + 30, CAPTION_LENGTH)):
        return Reason.PROCEDURAL
    if dismissed_at is not None:
        return Reason.UPHELD
    outcome = outcome or first_label(OUTCOMES, text[max(0, (decided_at or len(text)) - CAPTION_LENGTH) :])
    return outcome or (Reason.PROCEDURAL if front.title == "decision" and allowed_at is None else None)


def _read_conclusion(text: str, sentences: Sequence[Extent], index: int) -> list[Clause]:
    """From the last verb that leads to a punishment, or from the first if each verb has its own party."""
    start, end = sentences[index]
    words = text[start : min(end, start + LONGEST_STATEMENT)]
    verbs = [verb.start() for pattern in (PRONOUNCES, RESENTENCES) for verb in pattern.finditer(words)]
    verbs = sorted(verbs + [change.end() for change in CHANGES_TERM.finditer(words)])
    if not verbs or RECOUNTS.search(words, 0, verbs[0]) or IN_DEFAULT.search(words, 0, verbs[0]):
        return []
    # The reader gets only this stretch, with the quashed term blanked out, so its offsets are shifted back.
    stretch = REPLACED.sub(lambda quashed: " " * len(quashed[0]), words[verbs[0] :])
    stretch = words[: verbs[0]] + stretch + text[start + len(words) : end + LONGEST_LIST]
    best: list[Clause] = []
    for verb in reversed(verbs[-MOST_VERBS:]):
        reader = OrderReader(Cast(stretch), on_appeal=True)
        reader.read(0, len(words), _subject_of(words, verb))
        for item_start, item_end in sentences[index + 1 : index + 13] if words.endswith(":") else ():
            if item_end - start <= len(stretch):
                reader.read(item_start - start, item_end - start)
        if _parties(reader.clauses) > _parties(best):
            best = reader.clauses
            _unmeasure_change(stretch, verb, best)
    for clause in best:
        clause.start, clause.end = clause.start + start, clause.end + start
    return best


def _unmeasure_change(words: str, verb: int, clauses: list[Clause]) -> None:
    """A change by so much leaves the new quantity unknown."""
    for clause in clauses:
        measure = next((each for each in find_quantities(words, clause.start, clause.end) if each.unit), None)
        is_led = clause is clauses[0] or clause.kind == Kind.PRISON
        if measure and (
            (is_led and TAKES_OFF.match(words, verb, measure.start + 1))
            or MORE_OR_LESS.match(words, measure.end)
        ):
            clause.quantity, clause.doubt = None, "on appeal: only the size of the change is given"


def _subject_of(words: str, verb: int) -> int:
    """Where to read from: "the fine shall stand at" names its item before the verb."""
    opening = max((each.end() for each in OPENS_CLAUSE.finditer(words, 0, verb)), default=0)
    noun = items.NOUN.search(words, max(0, opening - 1), verb)
    if not (noun and STANDS_AT.match(words, verb)) or items.NOUN.search(words, verb, verb + NEAR // 3):
        return verb
    is_suspended = noun["prison"] and suspension.IS_CONDITIONAL.match(words, noun.end())
    return noun.start() if is_suspended or noun.lastgroup in (*items.MONEY, "licence_ban") else verb


def _parties(clauses: list[Clause]) -> int:
    return len({clause.who for clause in clauses if clause.quantity or clause.kind == Kind.LIFE})
