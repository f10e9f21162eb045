"""Whether a defendant has earlier convictions."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lawpipes.lang.he.grounds.dock import word_start
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.judgment import Extent
from lawpipes.rules.attribution import EVERYONE, Statement, Who

RECORD_WORDS = (
    # "a criminal past": עבר פלילי; "his past is clean": עברו נקי; "he served a term in the past": ריצה בעבר
    re.compile(
        r"עבר(?:[והם]? (?:של ה?נאשמ?[םת] (?:\d )?)?"
        r"(?:ה?פלילי|ה?רל[וב]ו?נטי|(?:הוא |הינו )?ה?נקי|(?:אינ\S+ |לא )?ה?מכביד|ללא רבב|ה?כמעט נקי)"
        r"|(?<=בעברו עבר)| (?:ב?י?טחוני|תעבורתי) (?:או |ו)פלילי|(?:(?<=ללא עבר)|(?<=נעדר עבר))(?=[,.])"
        r"|(?<=בעבר)ו עבי?ר(?:ות|ה)|(?:(?<=חובתו עבר)|(?<=יש לו עבר)) ב(?:עבירות|תחום)| בפלילי"
        r"|(?<=הורשע בעבר)|(?<=ריצה בעבר)|(?<=נדון בעבר)|(?<=בעבר)ו? (?:\S+ )?(?:הורשע|ריצה|נדון|הרשע))"
    ),
    # "previous convictions": הרשעות קודמות; "he has 4 convictions": לחובתו 4 הרשעות
    re.compile(
        r"רשע(?:(?:ה|ות|ותיו|ותיה[םן]?|תו) (?:ה?פליליו?ת )?"
        r"ה?(?:קודמ|ראשונה|יחידה|אחת|בודדת|רבות|אחדות|ישנ|משנת)"
        r"|ות(?:(?<=\d הרשעות)|(?<=יון הרשעות)|(?<=עדר הרשעות)|(?<=ללא הרשעות)|(?<=כל הרשעות)"
        r"| פליליות)|(?<=חובתו הרשע)"
        r"|ה(?= בעביר| מיום| בגין))"
    ),
    # "no earlier offences": אין לחובתו עבירות קודמות
    re.compile("חובת[וה] עבירות קודמ"),
    # "a criminal record": רישום פלילי
    re.compile("רישו(?:ם|מ[וה]|מים) ה?פלילי"),
    # "his first encounter with the law": מפגשו הראשון עם החוק
    re.compile(r"מפגש[וה]? ה?ראשון (?:של ה?נאשמ?[םת] )?עם (?:\S+ ){0,2}ה?חוק"),
    # "the first time that he stands trial": הפעם הראשונה בה הנאשם עומד לדין
    re.compile(r"ראשונה (?:ש?בה |ש)?(?:(?:הנאשמ?[םת]|הוא|היא) )?עומדת? (?:הנאשמ?[םת] )?לדין"),
    # "his first entanglement with the law": הסתבכותו הראשונה בפלילים
    re.compile(
        "סתב(?:כות[וה]? ה?(?:ראשונה|יחידה)|[ךכ]ה? (?:בפלילים|עם החוק) לראשונה"
        "|[ךכ](?<=מעולם לא הסתב.)ה? (?:בפליל|עם החוק))"
    ),
)
# After the record is named.
# "... is clean": הפלילי הוא נקי
CLEAN = re.compile(r"\S* (?:של ה?נאשמ?[םת] (?:\d )?)?(?:(?:הוא|הינו|הנו|היה|-) )?(?:ה?נקי|ללא רבב)")
# "first": ראשונה
FIRST = re.compile("ראשו[ןנ]|סתב")
# The statute's formula, and a record of a certain kind, say nothing of the record as a whole.
# "... or its absence": הפלילי או העדרו; "... in traffic": קודמות בתעבורה
NOT_THE_RECORD = re.compile(
    r"\S* (?:של הנאשם )?(?:או|ו) ?הי?עדר|\S* (?:ב?תעבור|בעבירות תעבור|(?:בתחום )?התעבור)"
    r"|\S* ללא הרשעה"
)
# "no record in drugs" and "no heavy record" allow that there is one.
# "... that is relevant": פלילי רלוונטי; "... in offences of": קודמות בעבירות
QUALIFIED = re.compile(
    r"\w* (?:\w+ )?(?:מכביד|רל[וב]|משמעותי|עשיר|בעבירות|בתחום|דומ|ממשי|מסוג|בגין|נוספ|כבד|מאז"
    r"|מהותי|של ממש|ממין|ב(?:יבוא|סחר|סמים|נשק|אלימות))"
)
# "... but for one offence": פלילי (למעט עבירה אחת)
BUT_FOR = re.compile(
    r"\w*(?: \w+)?[, (]{1,3}(?:למעט|מלבד|זולת|פרט ל|להוציא)(?![^.]{0,40}תעבור|[^.,]{0,40}(?:זה|זו|נוכחי|תיק))"
)
# "traffic": תעבורתי
TRAFFIC = re.compile("תעבור")
# "he has": לחובתו; "4 convictions": 4 הרשעות
AFFIRMS = re.compile(r"חובת|בעל |לנאשמ?[םת]|יש ל|בעברו|צבר|כולל|\d הרש|מכביד|עשיר|ריצה|הורשע")
# Of people in general: "those who": מי ש; "even if they": אף אם
GENERAL = re.compile(
    r"(?:מי ש(?!לחובתו)|דוגמת|כמו ש|בנאשמים(?<!מדובר בנאשמים)|אף אם|גם אם(?! לחובת)|גם כאשר|גם כש"
    r"|נאשמים(?<!מדובר בנאשמים)(?<!הנאשמים) (?:\S+ )?(?:נעדרי|ללא|בעלי)"
    r"|אדם ש)[^.]{0,40}$"
)
# "it cannot be said that he is": לא ניתן לומר כי הוא
CANNOT_BE_SAID = re.compile(r"(?:לא ניתן|אין|אי[ -]אפשר|קשה) (?:לומר|לקבוע) (?:כי |ש)[^.,]{0,30}$")
# "had he": אילו היה לו; "were he not": אלמלא היה
UNREAL = re.compile(r"\b[וש]?(?:(?<!ו)אילו|(?<!אשר )(?<!ש)לו הי(?:ה|ו|י?תה)|אם היה|אלמלא(?= הי))\b")
# "he is not without": אינו נעדר\x20
NOT_WITHOUT = re.compile(
    r"\b[וש]?(?:אינ[וה]|איננ[וה]|(?:לא|אין) (?:ה?מדובר|עסקינן)|לא(?= נעדר)) (?:[א-ת]+ ){0,2}"
    r"(?:נעדרת?|חסרת?|נטולת?|ללא) (?:כל )?$"
)
# The record that this conviction would make.
# "will leave": תותיר; "may harm": עלול לפגוע
FEARED = re.compile(r"[ית](?:ותיר|פגע|מנע|קשה|כתים|חסום)|עלול|להכתי|פלילי ש?[ית][א-ת]{3,5} (?:את|עליו|ממנו)")
# "having" and "lacking" in the plural, as of his family or friends
OF_SEVERAL = ("בעלי ", "נעדרי ", "חסרי ", "נטולי ")
# "never"
NEVER = "מעולם לא "
REACH = 45
# The weights of an exception to a clean record, of a statement that says so, and of one that suggests it.
OUTWEIGHS, PLAIN, HINT = 9, 3, 1


class Poll:
    """The statements for and against one defendant's record."""

    def __init__(self) -> None:
        self.weights = {True: 0, False: 0}
        self.plainest: dict[bool, tuple[int, Extent]] = {}

    def cast(self, has_record: bool, weight: int, extent: Extent) -> None:
        self.weights[has_record] += weight
        if has_record not in self.plainest or weight > self.plainest[has_record][0]:
            self.plainest[has_record] = weight, extent

    def is_settled(self) -> bool:
        """Twice said plainly, and not gainsaid."""
        return len(self.plainest) == 1 and sum(self.weights.values()) >= 2 * PLAIN


def prior_records(speakers: Speakers) -> Iterator[Statement]:
    """The weight of the statements decides, since a slip in one of many should not."""
    polls: defaultdict[Who, Poll] = defaultdict(Poll)
    for match in speakers.words.of_each(RECORD_WORDS, speakers.body_start):
        start, end = word_start(speakers.text, match.start()), match.end()
        if not (vote := _vote(speakers, start, match)) or speakers.is_precedent(start):
            continue
        if speakers.other_holder(start, end):
            continue
        owners = speakers.owners(start, end)
        for who in [(name,) for name in owners] if owners else [owners]:
            polls[who].cast(*vote, (start, end))
        if owners is EVERYONE and not speakers.dock.is_shared and polls[owners].is_settled():
            break
    for who, poll in polls.items():
        weights = poll.weights
        winner = weights[True] > weights[False]
        # Of several defendants, one statement to the contrary may be the only one that is about this one.
        is_close = speakers.dock.is_shared and weights[not winner] * 2 * PLAIN > weights[winner]
        doubt = "the text speaks both of a record and of none" if is_close else None
        yield Statement("prior_record", *poll.plainest[winner][1], winner, who=who, doubt=doubt)


def _is_feared(speakers: Speakers, start: int, end: int) -> bool:
    return bool(FEARED.search(speakers.text, speakers.clause_start(start), speakers.clause_end(end)))


def _vote(speakers: Speakers, start: int, match: re.Match[str]) -> tuple[bool, int] | None:
    """Whether there is a record, and how plainly the words say so."""
    text, end = speakers.text, match.end()
    clause_start, lead = speakers.clause_start(start, REACH), max(0, start - REACH)
    is_heading = end - start < REACH and text[start - 1 : start] == "\n" == text[end : end + 1]
    if is_heading or NOT_THE_RECORD.match(text, end - 1) or TRAFFIC.search(text, clause_start, start):
        return None
    is_of_several = text.endswith(OF_SEVERAL, 0, start) or "בנאשמים" in text[lead:start]
    if is_of_several and not speakers.dock.is_shared:
        return None
    if GENERAL.search(text, lead, end) or CANNOT_BE_SAID.search(text, lead, start):
        return None
    if UNREAL.search(text, clause_start, start) or ("רישו" in match[0] and _is_feared(speakers, start, end)):
        return None
    words = text[start:end]
    if "כמעט" in words:  # "almost clean"
        return True, PLAIN
    is_first, is_clean = FIRST.search(words), "נקי" in words or "רבב" in words or CLEAN.match(text, end - 1)
    if words.endswith("הרשעה") and not AFFIRMS.search(text, clause_start, start):
        return None  # "a conviction of the offence of" is mostly this one
    is_denied = speakers.is_denied(start, end) and not (is_first and text.endswith(NEVER, 0, start))
    if is_denied and NOT_WITHOUT.search(text, clause_start, start):
        return True, PLAIN
    if is_denied != bool(is_clean) and BUT_FOR.match(text, end - 1):
        return True, OUTWEIGHS
    if is_denied:
        if is_clean or is_first or words.endswith(("מכביד", "נטי")) or QUALIFIED.match(text, end - 1):
            return True, HINT
        # "He never served a term" leaves room for a conviction.
        return None if "בעבר" in words and "הורשע" not in words else (False, PLAIN)
    if is_clean or is_first:
        return False, PLAIN if is_clean else PLAIN - 1
    return True, PLAIN if AFFIRMS.search(text, clause_start, end + len(" של הנאשם הכולל")) else HINT
