"""Why a decision in which no order was read imposes nothing. With no reason, it is unread."""

from lawpipes.lang.he.order.ending import NOTICE_OF_APPEAL, SIGNS_OFF, stops_inside
from lawpipes.lang.he.order.gaps import OMISSION
from lawpipes.lang.he.order.wording import END, START, WE, asides, cue, items
from lawpipes.lang.he.sections import TITLE, FrontMatter
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.records import Reason
from lawpipes.rules.steps import first_label

# "the defendant": הנאשמת; "the indictment": כתב האישום; "criminal appeal": ע"פ 1/20
CRIMINAL = cue("נאש[םמ]|אישום|הורשע|מאשימה|חשוד", f'{START}(?:ר?ע"פ|עפ"ג|בש"פ|ת"פ|תפ"ח) ')
# "the defendant in a suit": הנתבעת; "the petitioners": העותרים; "civil appeal": ע"א 1/20
CIVIL = cue(
    f"נתבע(?:ת|ים|ות)?{END}|העותר|כתב ה?תביעה|אזרחיים", f'{START}(?:ר?ע"א|בג"[ץצ]|עע"[םמ]|עת"[םמ]|ת"א) \\d'
)
# "the Magistrates' Court": בית משפט השלום\n; "before Her Honour": בפני כבוד השופטת
# "the accuser: the State": המאשימה: מדינת ישראל
COURT_HEADING = cue(
    r"^\W{0,9}ב?(?:בית[ -]ה?(?:משפט|דין)|בתי המשפט)[^.\n]{0,70}\n", "[בל]פני:? כב", "המאשימה:? מדינת"
)
# "I convict": אני מרשיע; "I have found the defendant guilty": מצאתי את הנאשם אשם
CONVICTS = cue(
    f"(?<!אינני )(?<!איני ){START}ו?מרשיע|מורשע(?:ת|ים)? בז|(?:החלט|מחליט|מציע|אציע)\\S* (?:\\S+ )?להרשיע",
    "מצא(?:תי|נו) את \\S+ אש",
)
VERDICTS = (
    (Reason.CONVICTION_ONLY, CONVICTS),  # "we convict": אנו מרשיעים
    # "I acquit": אני מזכה את הנאשם; "I have decided to acquit": החלטתי לזכות
    (
        Reason.ACQUITTAL,
        cue(
            f"{WE} (?:\\S+ )?מזכ|מזכ\\S+ {WE}|(?:החלט|מחליט|הוחלט)\\S* (?:\\S+ ){{0,2}}לזכות",
            "מזוכ(?:ה|ים) |זיכוי(?:ו|ה|ם)? (?:של|מ)",
        ),
    ),
    # "the cancelling of the indictment": ביטול כתב האישום; "a stay of the proceedings": עיכוב ההליכים
    (
        Reason.DISCONTINUED,
        cue(
            "(?:ביטול|מחיקת|מבטל\\S* את) (?:כתב[ -])?ה?אישום|האישום (?:בטל|מבוטל|נמחק)",
            "(?:עיכוב|הפסקת|התליית) ה?הליכים",
        ),
    ),
)
# "both appeals are dismissed": שני הערעורים נדחים.
ENDS_DISMISSED = cue(r"(?:^|[.\n] ?)(?:\S+ ){0,3}?הערעור(?:ים)? (?:\S+ )?נדח(?:ה|ים)\.?\s*$")
# Only a sentence weighs it. "the sentencing range": מתחם העונש ההולם
SENTENCING_RANGE = cue("מתחם ה?(?:עונש|ענישה)")
HEADING_LENGTH = 600
ENDING_LENGTH = 2_500
# An excerpt with more sentences about prison than this is most of a decision, which should have had an order.
MOST_MENTIONS = 3


def has_heading(text: str, front: FrontMatter) -> bool:
    """Whether the text opens as a whole decision does."""
    return front.title is not None or COURT_HEADING.search(text, 0, HEADING_LENGTH) is not None


def is_civil(text: str) -> bool:
    """Civil courts cite criminal cases, and criminal ones the High Court, so the commoner words decide."""
    return CIVIL.search(text) is not None and len(CIVIL.findall(text)) > len(CRIMINAL.findall(text))


def reason_without_order(text: str, front: FrontMatter) -> Reason | None:
    """For any text but an appeal's."""
    if front.is_sentence:
        return None
    if is_civil(text):
        return Reason.CIVIL
    is_whole = has_heading(text, front)
    # A record may go on, after the verdict, to the sentence.
    titles = TITLE.finditer(text, max(0, len(text) - ENDING_LENGTH))
    ending = max((title.start() for title in titles), default=max(0, len(text) - ENDING_LENGTH))
    if is_whole and (
        stops_inside(text, ending, has_heading=True) or OMISSION.search(text) or SENTENCING_RANGE.search(text)
    ):
        return None
    verdict = first_label(VERDICTS, text[front.body_start :])
    # The time to appeal a conviction runs from the sentence, so this text had one.
    if verdict == Reason.CONVICTION_ONLY and NOTICE_OF_APPEAL.search(text, ending):
        return None
    if verdict and (front.title == "verdict" or not items.TERM_WITH_LENGTH.search(text)):
        return verdict
    if not is_whole:
        if ENDS_DISMISSED.search(text, max(0, len(text) - HEADING_LENGTH)):
            return Reason.UPHELD
        return None if SIGNS_OFF.search(text, ending) or _may_impose(text) else Reason.NO_JUDGMENT
    if verdict or front.title == "decision":
        return verdict or Reason.PROCEDURAL
    is_civil_judgment = front.title and not (CRIMINAL.search(text) or "מאסר" in text)
    return Reason.CIVIL if is_civil_judgment else None


def _may_impose(text: str) -> bool:
    """An excerpt imposes nothing if each of its few sentences on prison is told in another's voice."""
    sentences = [text[start:end] for start, end in split_sentences(text)]
    mentions = [words for words in sentences if items.TERM_WITH_LENGTH.search(words)]
    if text.count("מאסר") > MOST_MENTIONS or (len(text) > ENDING_LENGTH and CRIMINAL.search(text)):
        return True
    return not all(map(asides.ANOTHER_VOICE.search, mentions))
