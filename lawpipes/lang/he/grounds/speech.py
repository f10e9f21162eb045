"""The words by which one sentence of an Israeli decision shows who speaks in it."""

import re

from lawpipes.lang.he.wordings import any_wording
from lawpipes.rules.attribution import Voice

_CLIENT = "(?:ה?נאשמ?[םתי]ם?)"
_STATE = "(?:ה?מאשימה|המדינה|התביעה)"
_JOINTLY = r"(?= (?:\S+ ){0,2}הצדדים| במשותף)"
_OF_RANGE = r"(?= [^.\n]{0,50}מתח)"
_RULED = r"(?= (?:\S+ ){0,4}(?:קבע|אישר|העמיד|גזר|השית|דחה|היה מוכן))"
_ITSELF = " בית[ -]המשפט(?! (?:המחוזי|העליון|השלום|קמא))"
_HIS = "[והם]"
# Whole words, after any ו "and" and ש "that". Of those that fit, the first listed counts.
CUES = {
    # "I set", which may be in another case
    "recalls": "קבע(?:תי|נו)",
    # "we ask", in counsel's own words
    "pleads": "אנו (?:מבקשים|טוענים|עותרים|נבקש)",
    # "that case", of which the court may speak in the first person too
    "elsewhere": "אות[וה] (?:מקרה|עניי?ן|פרשה);באות[וה] (?:מקרה|עניי?ן|פרשה|תיק)",
    # "I", "in my view", "I found", "I weighed", "the court finds"
    "court": "אני;אנו;אנוכי;הנני;הננו;הריני;סבור(?:ני|תני|ים אנו);דומני"
    ";ל(?:דעת|טעמ|עמדת|שיטת|דיד|גישת)(?:י|נו)"
    ";מצא(?:תי|נו);ה(?:גע|חלט|תחשב|בא|תרשמ|שתכנע)(?:תי|נו);ב(?:א|חנ)(?:תי|נו);ש(?:וכנע|קל|מע)(?:תי|נו)"
    ";ראי(?:תי|נו);לקח(?:תי|נו);נתתי;נתנו דעת\\w+;סבר(?:תי|נו);עיינ(?:תי|ו);אקבע(?<!שאקבע)"
    ";קובע(?:(?<=[,-] קובע)|(?<=^ קובע))(?= מתחם);אציין;הייתי;אעמיד;אציע;בעיניי?"
    ";מקובל(?:ת|ים)? עלי(?:י|נו)?;אקבל;נראה לי;דעתי;מסקנתי;נקבע בז(?:את|ה)"
    f";מוצא{_ITSELF};רואה{_ITSELF};סבור{_ITSELF};י(?:חמיר|עמיד|קבע|יעתר){_ITSELF}",
    # "I do not"
    "declines": "אינ?ני;איננו סבורים;אין בידי;לא (?:מצאתי|אוכל|שוכנעתי)",
    # "the accuser", "counsel for the State"
    "prosecution": f"ה(?:מאשימה|משימה|תביעה|תביעות|תובעת?|פרקליט(?:ה|ות)?)"
    f';ב(?:"כ|את?[ -]כו?ח|אי[ -]כו?ח) {_STATE}'
    f";נציגת? {_STATE};המדינה(?= (?:עתר|עות|טע|בטיעו|טוע|ביק|מבק|סב|הצי))"
    ";המדינה(?<=(?:תרה|ענה|קשה|ענת|יטת|תרת|מדת) המדינה)",
    # "defence counsel", "the defence" but not "the protection of", "his counsel"
    "defence": "הסני?גור(?:ית|יה|ים)?;סני?גור(?:ו|ה|יתו|יו);ההגנה(?! ה?(?:על|מן|מפני|עצמית))"
    f';ב(?:"כ|את?[ -]כו?ח|אי[ -]כו?ח) {_CLIENT};בא[תי]?[ -]כו?ח{_HIS};פרקליטת?ו',
    # "the parties asked", "it was agreed", "the bargain"
    "both": r"הצדדים(?= (?:\S+ )?(?:עתרו|עותר(?:ים|ות)|יעתרו|ביקשו|מבקש(?:ים|ות)"
    r"|הסכימו|הגיעו|הציגו|ימליצו|המליצו))"
    f";הוסכם;סוכם;ע(?:תרו|ותרים){_JOINTLY};י(?:עתרו|מליצו){_JOINTLY};ביקשו{_JOINTLY}"
    f";ה(?:סכימו|מליצו|גיעו|ציגו){_JOINTLY};הה?סדר(?! הציבור);בהסדר;להסדר",
    # "the probation service"
    "witness": "שי?רות המבחן;קצי[ןנ]ת? המבחן",
    # "v.", "CrimA 1", "the appeal", "in that case", "a range was set", "the court held"
    "law": r"""נ['.](?= )(?<!עו"ד ..);נגד(?= מדינת| מ"י);ע"?פ(?:"[גא])?"""
    r"""(?= ?[\d(]);רע"?פ(?= ?[\d(]);בר?ע"?פ(?:"[גא])?(?= ?[\d(])"""
    r";ני?דון נאשם(?! \d| מס);הורשע נאשם(?! \d| מס);ערעור[וה]?;הערעור;בערעור;קמא;בנבו"
    r";שם(?<=קבעתי שם);שם(?= (?:היה )?מ?דובר| (?:טענה|עתרה) המאשימה)"
    r";בו(?= דובר);דובר(?<=\) דובר);תוך קביעה"
    r";ב[וה][םן]? (?:\S+ )?(?:קבעתי|קבענו|נקבע|קבע);שם (?:\S+ )?(?:קבעתי|קבענו|נקבע|קבע)"
    rf""";נקבע(?<!עתרה, כי נקבע)(?<!עתרה כי נקבע)(?:ו|ים)?{_OF_RANGE}"""
    rf""";א(?:ושרו?|ישר|ומץ){_OF_RANGE};הועמד{_OF_RANGE};הועמד(?= על);נקבע(?= היה)"""
    rf""";בי(?:ת[ -]ה?משפט|ה?מ"ש){_RULED}"""
    ";סקר(?= בי);פסק(?= בי);קבע(?= בי);אישר(?= בי);העמיד(?= בי)",
    # "the appellant", "the respondent", "the applicant"
    "appellant": "ה(?<!(?:להטיל|לגזור|להשית) על ה)"
    "(?:מערער(?:ת|ים)?|משיב(?:ה|ים)?|מבקש(?! (?:ל|כי)));ל(?:מערער|משיב|מבקש);מערער(?:ת|ים)?",
    # "argued", "petitioned", "asked", "in his view"
    "speech": "טע(?:ן|נה|נו);טוענ?[ןת];נטען;עתר[הו]?;עותרת?;ביקש[הו]?;מבקשת?;התבקש(?:תי)?;נתבקש(?:תי)?"
    ";סבר[הו]?"
    ";סבורה?(?! אני)"
    ";ה(?:ציעה?(?! (?:הנאשם|למכור|לסוכן|לספק|לרכוש|לו ))|פנ(?:ה|תה)|דגישה?);ציינ?[ןה];לדברי[וה]"
    f";ל(?:טענת|שיטת|גישת|עמדת|דעת|עתירת|הערכת|טעמ|דיד){_HIS};ב(?:טענת|עתירת){_HIS}",
    # "in our case", "before me", "it is right to set"
    "here": "בעניי?ננו;עניי?ננו;דנ[ןא];בפניי;לפניי;ש[בל]פני(?:נו)?;הנוכחי(?<=מקרה הנוכחי)"
    ";נראה(?= (?:כי |ש)יש לקבוע);יש(?<! שיש)(?<!כי יש) (?:מקום )?ל(?:קבוע|העמיד)",
}
# "and the prosecution argued": \nוהמאשימה טענה; "I find": \nאני קובע
CUE, KIND_OF_GROUP = any_wording(
    ((wordings, kind) for kind, wordings in CUES.items()), before=r"[ \n(]ו?+ש??", after="(?![א-ת])"
)
PARTIES = {
    "prosecution": Voice.PROSECUTION,
    "both": Voice.PROSECUTION,
    "defence": Voice.DEFENCE,
    "witness": Voice.WITNESS,
}
COUNTS_AS = {"pleads": "speech", "elsewhere": "law", "appellant": "law"}
OBJECT_REACH = 22
# A party that is only spoken of.
# "the cases filed by": הפסיקה שהוגשה על ידי; "a witness of": עד
AS_OBJECT = re.compile(
    r"(?:^| )(?:[ול]?(?:ידי|ע\"י|מטעם|עדי?|עדת|ראיות|פרשת|עם|כלפי|מפי|בפני|תסקירי?)(?<!מוצע על ידי)"
    r"(?<!הוצע על ידי)(?<!מוצע ע\"י)|[ומ]?(?:טיעוני|טענות)|ל?המלצ(?:ת|ות)"
    r"|(?<!מתחם )(?<!ההולם )(?<!הענישה )(?:ש|אלי[הו][םן]? )(?:הגיש|הציג|הפנ|צירפ?)[א-ת]{0,2}"
    r"|(?:כ|ו?ל?נוכח |מעבר ל)(?:עתירת|טענת|עמדת|בקשת)|כפי ש[א-ת]+)$"
)
# A second party takes over within a sentence.
# "whereas": ואילו; "on the other hand": מנגד
CONTRAST = re.compile(r"(?:לו (?:עתר|עות|טע|טוע)|אילו|בעוד|מנגד|מאידך|לעומת|;|, ו?)\S{0,4}(?: \S+){0,2}$")


Cue = tuple[int, str]  # its start and its kind


def find_cues(text: str, start: int, end: int, is_appeal: bool) -> list[Cue]:
    """`is_appeal` says that "the appellant" is a party to this case, and not to a precedent."""
    words = f" {text[start:end]}"
    cues: list[Cue] = []
    is_elsewhere = False
    for match in CUE.finditer(words):
        kind, at = KIND_OF_GROUP[(match.lastindex or 0) - 1], match.start()
        if kind in PARTIES:
            if at and AS_OBJECT.search(words, at - OBJECT_REACH, at):
                continue
        elif kind == "appellant" and is_appeal:
            continue
        elif kind == "elsewhere":
            is_elsewhere = True
        elif is_elsewhere and kind == "court" and match[0].endswith("תי"):
            kind = "law"
        cues.append((start + at, COUNTS_AS.get(kind, kind)))
    return cues


def speaker_at(text: str, cues: list[Cue], position: int, is_appeal: bool) -> str | None:
    """The kind of cue that holds at `position`, by the cues of its sentence alone."""
    speaker = None
    for at, kind in cues:
        if at >= position:
            break
        if kind == "law":
            speaker = speaker if _is_bracketed(text[at:position]) else kind
        elif kind in PARTIES:
            is_free = speaker in (None, "speech", "here", "both", "declines", "witness")
            takes_over = kind in ("prosecution", "defence") and CONTRAST.search(text, at - 25, at)
            speaker = kind if is_free or takes_over else speaker
        elif kind == "speech":
            is_free = speaker in (None, "here", "witness") or (speaker == "law" and text[at] == "ו")
            speaker = kind if is_free else speaker
        elif kind == "here":
            # On appeal, the lower court spoke of "our case" too.
            speaker = kind if speaker is None or (speaker == "law" and not is_appeal) else speaker
        else:
            speaker = kind
    return "court" if speaker == "declines" else speaker


def _is_bracketed(since: str) -> bool:
    """Whether the words since a cue close a bracket that it stood in."""
    since = since.removeprefix("בנבו]")  # which marks the case before it
    return since.count(")") > since.count("(") or since.count("]") > since.count("[")
