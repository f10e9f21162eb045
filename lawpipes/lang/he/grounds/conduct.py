"""What a defendant did after the offence, their age at the time, and the court's departure from its range."""

import re
from collections.abc import Iterator

from lawpipes.grounds import Factor
from lawpipes.lang.he.grounds.dock import word_start
from lawpipes.lang.he.grounds.holders import names_another
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.persons import Person
from lawpipes.rules.attribution import Statement, Voice

_WHAT = r"[הו]? (?:\S+ ){0,4}?[כלה]{0,2}"
_LOOT = (
    "(?:גזי?לה|גניבה|(?:כספים|כסף|רכוש|סכום) (?:שגנב|שנטל|הגנוב|ל(?:מתלונ|בעל))"
    "|(?:מלוא|כל) ה?(?:כספ|כסף|סכום))"
)
_UNDER_AGE = "כ?ב[ןת] 1[2-7]"
CONDUCT = (
    # "gave himself up": הסגיר את עצמו
    (Factor.SURRENDER, re.compile(r"(?<!ל)הסגיר[הו]? (?:הנאשמ?[םת] )?(?:את )?עצמ[והם]")),
    # "came to the police of his own accord": התייצב מיוזמתו בתחנת המשטרה
    (Factor.SURRENDER, re.compile(r"תייצב[הו]? [מב]יוזמת[והם] [בל](?:תחנת ה)?משטרה")),
    # "compensated the complainant": פיצה את המתלונן; "the compensation was deposited": הפיצוי הופקד
    (
        Factor.COMPENSATION,
        re.compile(
            r"(?<![א-דז-רת])פיצ(?:ה|תה|ו) (?:את|אות)"
            r"|פיצוי(?:ים)? (?:\S+ ){0,3}?(?:כבר )?(?<!לא )(?<!טרם )ש?(?:הופקד|שולם|שולמו)(?![א-ת])"
        ),
    ),
    # "paid compensation": שילם פיצוי; "deposited the compensation": הפקיד את הפיצוי
    (Factor.COMPENSATION, re.compile(rf"שיל[םמ]{_WHAT}(?:פיצוי|נזק|מחדל)")),
    (
        Factor.COMPENSATION,
        re.compile(r"(?<!ל)הפקיד[הו]? (?:[^ \n]+ ){0,8}?[כלה]{0,2}פיצוי"),
    ),
    # "returned the loot": השיב את הגזלה; "removed the default": הסיר את המחדל
    (Factor.COMPENSATION, re.compile(rf"(?<!ל)השיב(?!ה? (?:[ש\"]|כי )){_WHAT}{_LOOT}")),
    # "gave back the stolen goods": החזיר את הגניבה
    (Factor.COMPENSATION, re.compile(rf"(?<!ל)החזיר{_WHAT}{_LOOT}")),
    (Factor.COMPENSATION, re.compile(rf"(?<!ל)הסיר{_WHAT}מחדל")),
    # "the default was removed", "paid": המחדלים הוסרו, המחדל שולם
    (
        Factor.COMPENSATION,
        re.compile(
            r"מחדל(?:ים|י)? (?:(?:[^ \n]+ ){0,2}?|[^.\n]{0,45} אשר )"
            r"(?<!לא )(?<!טרם )(?:הוסרו?|שולם|שולמו)(?![א-ת])"
        ),
    ),
    # "pardoned the defendant": מחל לנאשם
    (Factor.FORGIVENESS, re.compile("מחלה? לנאשם")),
    # "a reconciliation was held": נערכה סולחה; "forgave him": סלחה לו
    (Factor.FORGIVENESS, re.compile("סולחה|(?<![א-דז-רת])(?:סולחת?|סלחה?) (?:לו|לה|לנאשם)")),
    # "turned state's witness": שימש עד מדינה
    (
        Factor.COOPERATION,
        re.compile("(?:(?<=שימש )|(?<=שימש כ)|(?<=הפך ל))עד מדינה"),
    ),
    # "incriminated his accomplices": הפליל את שותפיו
    (Factor.COOPERATION, re.compile(r"(?<!ל)הפלילה? את (?:שותפ|האחר|המעורב|חברי)")),
    # "was a minor at the time": היה קטין בעת ביצוע העבירה; "his minority": קטינותו של הנאשם
    (
        Factor.MINOR,
        re.compile(
            r"קטי(?:(?:(?<=היותו קטי)|(?<=היה קטי))ן(?= (?:בעת|בזמן|במועד) (?:ביצוע|האירוע|העביר))"
            r"|נותו של הנאשם|(?<=הנאשם היה קטי)ן|(?<=הנאשם, קטי)ן)"
        ),
    ),
    # "at the time of the offence he was 17": בעת ביצוע העבירה היה כבן 17
    (
        Factor.MINOR,
        re.compile(
            rf"ביצוע (?:העביר\S+|המעש\S+|עבירת \S+) הי(?:ה|י?תה) (?:הנאשמ?[םת] )?(?:קטי[ןנ]|{_UNDER_AGE})"
        ),
    ),
    # "the defendant was 16 at the time": הנאשם היה בן 16 בעת ביצוע העבירה
    (
        Factor.MINOR,
        re.compile(
            rf"נאשמ?[םת],? (?:ש?הי(?:ה|י?תה) )?{_UNDER_AGE}[^.,]{{0,16}} (?:בעת|בזמן|במועד) (?:ביצוע|האירוע)"
        ),
    ),
)
# An age at an earlier offence.
# "the previous conviction": ההרשעה הקודמת; "in his past": שבעברו
EARLIER_OFFENCE = re.compile(r"קודמ|עברו\b|שום ה?פלילי|הרשעת?[וה] (?:ה?יחידה|האחרונה|משנת)")
# One who has been sentenced already is not this case's defendant.
# "... at the time, was sentenced": \x20בעת ביצוע העבירה, נדון
WAS_SENTENCED = re.compile(r"(?: [א-ת]+){0,3},? ני?דו[ןנ]")
# A reconciliation is also hoped for, tried and discussed, so it needs a word that says that there was one.
# "was held": נערכה; "an agreement": הסכם; "since the reconciliation": מאז הסולחה
HELD = re.compile(
    r"נער[ךכ]|ערכו|ערך|עריכת|נחת[םמ]|חת[םמ]|הושג|השיג|קוימ|קיימ|קיומ|נעש|עש[וה]|הגיע[וה]? |הסתיי"
    r"|נכרת|גובש|בוצע|הסכם|הצליח|השכיל|ישנה|יש |הייתה|היתה"
    r"|[הל]סולחה ש(?![ית])|(?:אחר|מאז|אור|נוכח|מסגרת|עקבות|את) הסולחה"
)
# "to reach": להגיע\x20; "will be held": תיערך\x20
HOPED = re.compile(
    r"(?:(?<!הצליחו )(?<!השכילו )(?<!הצליח )\bל(?:הגיע|השיג|קיים|עשות|חתום|קדם|גבש|עריכת)"
    r"|\b[וש]?[ית]י?(?:ערך|חתם|ושג)|\bאי[ -]\S+|ו?עדת|מגעים|משא ומתן)(?: \S+){0,2} \W?$"
)
# "... failed": \x20נכשלה; "... was not held": , שלא נערכה
FAILED = re.compile(
    r"\W{1,3}(?:\S+ ){0,4}?ש?(?:(?:לא|טרם) (?:נער|נחת|הושג|צלח|על[הו]|יצא|הבשיל|התקיי|הושל)"
    r"|נכשל|כשל|הופר|בוטל|ת[יו]?(?:גובש|ערך))"
)
# "attempts at": ניסיונות; "is willing": מוכן
ONLY_INTENDED = re.compile(
    r"(?:ני?סיו|ניסה|מוכן|נכונות|מאמצ|כמי|מעוניין|לערוך|לקראת|להביא|טרם|בעבר|העת |הרשעה לפני)[^.]{0,30}$"
)
# "to depart from the range": לחרוג ממתחם; "a departure downwards": סטייה לקולא
DEPARTS = re.compile(
    r"(?:חרוג|חריגה|חורגת?|סטות|סטיי?ה|סוטה|אסטה)(?= (?:\S+ ){0,4}?(?:מ(?:ן )?ה?מתח|לקול|מטה|מהרף|מתחתית))"
)
# "rehabilitation": שיקום; "s. 40D": 40ד
REHABILITATION = re.compile("שיקו[םמ]|שתק[םמ]|40 ?ד|הליך ה?טיפולי|גמילה")
# The law's general permission, or its refusal.
# "may": רשאי; "I have not found": לא מצאתי
NO_DEPARTURE = re.compile(
    r"(?<![א-ת])[וש]?(?:לא|אין|אינ[וםןהי]|אינני|איננ[וה]|רשאי|ה?אם|מאפשר|מסמיך|סמכות|מוסמך|ניתן|יכול"
    r"|בהי?עדר|מבלי)(?![א-ת])"
)
# "to honour the bargain": לכבד את ההסדר; "in the interest of justice": משיקולי צדק
OTHER_REASON = re.compile("את ה?הסדר|שיקולי צדק|מן הצדק")
# "I have found no reason": לא מצאתי סיבה
REFUSED = re.compile("(?:לא מצאתי|אין מקום|אין הצדקה|לא קיימים|איני|אינני),? [^.]{0,50}$")
# "there is room": יש מקום
WARRANTED = re.compile("יש (?:מקום|הצדקה)")
# "for reasons of justice": מטעמי צדק
FOR_JUSTICE = re.compile("(?:שיקולי|טעמי) צדק")
UNSAID = "the term is below the range, but the court does not call it a departure"
FEWEST_WORDS = 3
NEARBY = 600
REACH = 40


def conduct(speakers: Speakers) -> Iterator[Statement | None]:
    """Counsel's word counts for these, as Israeli courts seldom repeat what nobody disputes."""
    for factor, cue in CONDUCT:
        for match in speakers.words.finditer(cue, speakers.body_start):
            start = word_start(speakers.text, match.start())
            is_intended = ONLY_INTENDED.search(speakers.text, max(0, start - REACH), start)
            if (
                not is_intended
                and _is_own(speakers, factor, start, match)
                and not speakers.is_precedent(start)
            ):
                statement = speakers.statement(factor, start, match.end(), voice=Voice.COURT)
                if statement and speakers.is_joined(start) and factor != Factor.FORGIVENESS:
                    statement.value = True
                yield statement


def _is_own(speakers: Speakers, factor: Factor, start: int, cue: re.Match[str]) -> bool:
    text, (opening, close) = speakers.text, speakers.sentence_at(start)
    if factor == Factor.FORGIVENESS:
        near = text[max(opening, start - REACH) : min(close, cue.end() + REACH)]
        is_unmade = HOPED.search(text, max(0, start - REACH), start) or FAILED.match(text, cue.end())
        return cue[0] != "סולחה" or bool(HELD.search(near) and not is_unmade)
    if factor == Factor.MINOR:
        lead = text[max(speakers.block_at(start)[0], start - 3 * REACH) : start]
        is_others = "נאש" not in cue[0] and (names_another(lead) or WAS_SENTENCED.match(text, cue.end()))
        return not is_others and not EARLIER_OFFENCE.search(text, opening, start)
    holder = speakers.other_holder(start, cue.end(), is_deed=True)
    # A family pays on the defendant's behalf.
    return not holder or (factor == Factor.COMPENSATION and holder == Person.KIN)


def departure(speakers: Speakers, after: int, is_below: bool) -> Statement | None:
    """Where the court goes below its range for rehabilitation. `is_below` says that its term is below."""
    text = speakers.text
    remark = None
    for match in speakers.words.finditer(DEPARTS, after):
        start, end = speakers.sentence_at(match.start())
        if speakers.voice_at(match.start()) != Voice.COURT:
            continue
        if REFUSED.search(text, start, match.start()) or FOR_JUSTICE.search(text, start, end):
            is_below = False
        elif REHABILITATION.search(text, max(after, start - NEARBY), end + NEARBY):
            remark = Statement(Factor.REHABILITATION, start, end)
            is_general = NO_DEPARTURE.search(text, max(start, match.start() - 3 * REACH), match.start())
            if not is_general and (speakers.concludes(match.start()) or WARRANTED.search(text, start, end)):
                return remark
    if not is_below or remark:
        return remark if is_below else None
    pleaded = list(REHABILITATION.finditer(text, after))
    if len(pleaded) < FEWEST_WORDS or OTHER_REASON.search(text, after):
        return None
    return Statement(Factor.REHABILITATION, *speakers.sentence_at(pleaded[-1].start()), doubt=UNSAID)
