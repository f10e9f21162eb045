"""Who speaks in an Israeli decision.

Hebrew drops the subject of "argued" and "asked" for pages on end, and sets precedents among the court's own
words. So a voice is found by going back from a sentence, where other languages read a block forwards.
"""

import re
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lawpipes.lang.he.grounds.dock import Dock
from lawpipes.lang.he.sieve import Screen
from lawpipes.lang.he.wordings import any_wording
from lawpipes.lang.judgment import Extent
from lawpipes.rules.attribution import EVERYONE, Attribution, Voice, Who, Wording

# How many sentences back a speaker is looked for.
FURTHEST_SPEAKER = 30
LONGEST_SENTENCE = 1_500
LONGEST_PREFIX = 6
LONGEST_QUOTED_TERM = 16
OUTSIDER_REACH = 200
LONGEST_LIST = 20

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
    ";קובע(?<=, קובע)(?= מתחם);אציין;הייתי;אעמיד;אציע;בעיניי?"
    ";מקובלת? עליי?;נראה לי;דעתי;מסקנתי;נקבע בז(?:את|ה)"
    f";מוצא{_ITSELF};רואה{_ITSELF};סבור{_ITSELF};י(?:חמיר|עמיד){_ITSELF}",
    # "I do not"
    "declines": "אינ?ני;איננו סבורים;אין בידי;לא (?:מצאתי|אוכל|שוכנעתי)",
    # "the accuser", "counsel for the State"
    "prosecution": f"ה(?:מאשימה|משימה|תביעה|תביעות|תובעת?|פרקליט(?:ה|ות)?)"
    f';ב(?:"כ|את?[ -]כו?ח|אי[ -]כו?ח) {_STATE}'
    f";נציגת? {_STATE};המדינה(?= (?:עתר|עות|טע|טוע|ביק|מבק|סב|הצי))"
    ";המדינה(?<=(?:תרה|ענה|קשה|ענת|יטת|תרת|מדת) המדינה)",
    # "defence counsel", "the defence" but not "the protection of", "his counsel"
    "defence": "הסני?גור(?:ית|יה|ים)?;סני?גור(?:ו|ה|יתו|יו);ההגנה(?! ה?(?:על|מן|מפני|עצמית))"
    f';ב(?:"כ|את?[ -]כו?ח|אי[ -]כו?ח) {_CLIENT};בא[תי]?[ -]כו?ח{_HIS};פרקליטת?ו',
    # "the parties asked", "it was agreed", "the bargain"
    "both": r"הצדדים(?= (?:\S+ )?(?:עתרו|עותרים|יעתרו|ביקשו|מבקשים|הסכימו|הגיעו|הציגו|ימליצו|המליצו))"
    f";הוסכם;סוכם;ע(?:תרו|ותרים){_JOINTLY};י(?:עתרו|מליצו){_JOINTLY};ביקשו{_JOINTLY}"
    f";ה(?:סכימו|מליצו|גיעו|ציגו){_JOINTLY};הה?סדר(?! הציבור);בהסדר;להסדר",
    # "the probation service"
    "witness": "שי?רות המבחן;קצי[ןנ]ת? המבחן",
    # "v.", "CrimA 1", "the appeal", "in that case", "a range was set", "the court held"
    "law": r"""נ['.](?= );נגד(?= מדינת| מ"י);ע"?פ(?:"[גא])?"""
    r"""(?= ?[\d(]);רע"?פ(?= ?[\d(]);בר?ע"?פ(?:"[גא])?(?= ?[\d(])"""
    r";ני?דון נאשם(?! \d| מס);הורשע נאשם(?! \d| מס);ערעור[וה]?;הערעור;בערעור;קמא;בנבו"
    r";שם(?<=קבעתי שם);שם(?= (?:היה )?מ?דובר);בו(?= דובר);תוך קביעה"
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
# "The range - therefore", after a run-in heading: מתחם הענישה - לפיכך
# "Therefore": לפיכך; "In view of all this": 12. לאור כל האמור
CONCLUDES = re.compile(
    r"[\d. ]{0,5}(?:מתח\S+ \S+ - )?"
    r"(?:לפיכך|אשר על כן|על כן|(?:לאור|ל?נוכח|על (?:יסוד|רקע)|בהינתן|בהתחשב|בשים לב|לאחר|מ)"
    r" ?[בל]?(?:כל|אלה|האמור|אמור|מכלול|המקובץ|מדיניות|כמות|סוג|עי?קרון|ערכ|הערכ|נסיבות ביצוע)|סיכומ|לסיכום)"
)
# "In CrimA 123/20 Almoni v. the State": 4. בע"פ 123/20 אלמוני נ' מדינת ישראל
CASE_NOTE = re.compile(
    r"""(?:[^\s"]{1,5} ){0,2}[א-ת]{1,4}["'.]{1,2}[א-ת]{0,2}\.? ?"""
    r"""(?:\([^()]{1,25}\) ?)?\d[\d/-]{3,14}[^\n]{0,60}? (?:נ['.]|נגד) """
)
# "Defendant 2 - 7 months": נאשם 2 - 7 חודשי מאסר
DEFENDANTS_ITEM = re.compile(r"(?:\S{1,3} )?(?:על |לגבי )?[הל]?נאשמ?[םת] (?:מס' )?\d")
# "b. The range": ב. מתחם
LETTERED = re.compile(r"[א-ט]\. ")
# "Discussion and decision": \nדיון והכרעה\n
DISCUSSION = re.compile(r"\n(?:\S{1,3} )?דיון(?: ו[א-ת ]{4,20}| ?[-:][^\n]{0,40})?[:. ]{0,2}\n")
# Abbreviations have the same mark inside a word.
# "a quotation opens": נקבע: "אני; "and closes": סבור".
QUOTATION_MARK = re.compile(r'"(?:(?<![^\s:(-]")(?P<opens>)(?=\S)|(?![א-ת]))')

WORDING = Wording(
    # "a line's end": \n
    block_end=re.compile("\n"),
    # "but": צעיר, אך
    clause_end=re.compile(r"[.;]\s|, (?!כל )| (?:אך|אולם|אלא|אבל|ואולם) "),
    # "and": ו
    joins=re.compile(r",? ?ו?(?:כן )?ה?"),
    # "of the": של ה; "for": עבור ה
    owner_follows=re.compile(r"[^,.;\d]{0,25}? (?:של |עבור |לגבי |בעניין |על |ל)ה?"),
    # "without any": ללא כל; "has no": אין לו
    denies_before=re.compile(
        r"(?<![א-ת])[ושבלמה]{0,3}(?:לא|אין|בלי|נעדר(?:ת|י|ים)?|הי?עדר[ום]?|חסר[תי]?|נטול[תי]?|אינ[והם]"
        r"|איננ[והי]|איני|משולל|ח[ףפ]ה?)"
        r"(?: (?!להתעלם|רק )[^ ]+){0,4} ?[^ ]*$"
    ),
    # "if": אם; "had he": לו היה
    supposes=re.compile(
        r"(?<![א-ת])[וש]?(?:ה?אם|ככל ש\S*|אילו|לו היה|לולא|אלמלא|במידה ו\S*)(?: [^ ]+){0,3} ?[^ ]*$"
    ),
)


class Cue(NamedTuple):
    start: int
    kind: str


class Speakers(Attribution):
    """`is_appeal` says that "the appellant" is a party to this case, and not to a precedent."""

    def __init__(
        self,
        text: str,
        sentences: Sequence[Extent],
        dock: Dock,
        is_appeal: bool,
        screen: Screen,
    ) -> None:
        super().__init__(text, WORDING, dock.mentions, [(dock.body_start, Voice.COURT)])
        self.dock = dock
        self.sentences, self.body_start, self.is_appeal = sentences, dock.body_start, is_appeal
        self._absent = screen.absent(text)
        self._starts = [start for start, _ in sentences]
        self._cues: dict[int, list[Cue]] = {}
        self._last_speakers: dict[int, str | None] = {}
        self._case_notes: dict[int, re.Match[str] | None] = {}

    def find(
        self, cue: re.Pattern[str], start: int | None = None, end: int = sys.maxsize
    ) -> Iterator[re.Match[str]]:
        """Its matches, by default in the body."""
        if id(cue) in self._absent:
            return iter(())
        return cue.finditer(self.text, self.body_start if start is None else start, end)

    def sentence_index(self, position: int) -> int:
        return bisect_right(self._starts, position, 1) - 1

    def sentence_at(self, position: int) -> Extent:
        """No more than a long sentence's worth on either side, for text without stops."""
        start, end = self.sentences[self.sentence_index(position)]
        if end - start <= LONGEST_SENTENCE:
            return start, end
        return max(start, position - LONGEST_SENTENCE), min(end, position + LONGEST_SENTENCE)

    def voice_at(self, position: int) -> Voice:
        kind, index = self._kind_at(position)
        if kind is None and (lead := self._lead_of_list(index)):
            kind, index = self._kind_at(lead)
        if kind == "speech":
            return self._last_party(index) or Voice.PROSECUTION
        # Before the discussion, a paragraph with no speaker goes on with a party's argument.
        if kind is None and position < self._discussion_start:
            return self._last_party(index) or Voice.COURT
        return Voice.LAW if kind == "law" else PARTIES.get(kind or "", Voice.COURT)

    def _lead_of_list(self, own: int) -> int | None:
        """The colon that opens the list that this sentence is in: of lettered items, or of defendants."""
        text, (start, _) = self.text, self.block_at(self.sentences[own][0])
        is_by_defendant = self.dock.is_shared and (
            DEFENDANTS_ITEM.match(text, start)
            or DEFENDANTS_ITEM.match(text, *self.sentences[max(0, own - 1)])
        )
        if not (is_by_defendant or LETTERED.match(text, start)):
            return None
        for first, end in reversed(self.sentences[max(0, own - LONGEST_LIST) : own]):
            line = self.block_at(first)[0]
            if LETTERED.match(text, line) or DEFENDANTS_ITEM.match(text, first):
                continue
            if text[end - 1] == ":":
                return end - 1
            if not is_by_defendant:
                break
        return None

    def _kind_at(self, position: int) -> tuple[str | None, int]:
        """The kind of cue that holds there, and the index of its sentence."""
        own = self.sentence_index(position)
        if self._is_case_note(position) and not self.concludes(position):
            return "law", own
        returns = False  # the words have come back from a precedent to this case
        for index in range(own, max(-1, own - FURTHEST_SPEAKER), -1):
            start, end = self.sentences[index]
            kind = self._speaker(index, position) if position < end else self._last_speaker(index)
            if kind in ("court", "recalls"):
                is_elsewhere = self._is_quoted if kind == "court" else self.follows_precedent
                return "law" if is_elsewhere(position) else "court", index
            if kind == "speech" or kind in PARTIES or (kind == "law" and not returns):
                return kind, index
            if self._opens_passage(index):
                break
            returns = returns or kind == "here" or bool(CONCLUDES.match(self.text, start))
        return None, own

    def owners(self, start: int, end: int) -> Who:
        """A sole defendant is the subject of all that does not closely follow another's mention."""
        if self.dock.is_shared:
            return super().owners(start, end)
        earliest = max(self.block_at(start)[0], start - OUTSIDER_REACH)
        has_outsider = self.dock.mentions_outsider(earliest, end + OUTSIDER_REACH // 4)
        return super().owners(start, end) if has_outsider else EVERYONE

    def word_start(self, position: int) -> int:
        """Patterns open at a rare letter, or leave out a word's prefixes."""
        start = position
        while start > max(0, position - LONGEST_PREFIX) and self.text[start - 1].isalpha():
            start -= 1
        return start

    def subject(self, position: int) -> Who:
        """Who acts: the first whom the sentence mentions, since the rest are acted on or own the place."""
        first = next(iter(self._find_mentions(self.sentence_at(position)[0], position)), None)
        return self.owners(first.start, first.end) if first else self.owners(position, position)

    def named_together(self, position: int) -> Who:
        """All whom the sentence mentions, as the subject of a verb in the plural."""
        mentioned = [mention.who for mention in self._find_mentions(*self.sentence_at(position))]
        if not mentioned or EVERYONE in mentioned:
            return EVERYONE
        return tuple(dict.fromkeys(name for who in mentioned for name in who or ()))

    def is_precedent(self, position: int) -> bool:
        return self._kind_at(position)[0] == "law"

    def follows_precedent(self, position: int) -> bool:
        """Whether its paragraph has told of another case before it."""
        for index in range(own := self.sentence_index(position), max(-1, own - FURTHEST_SPEAKER), -1):
            if any(kind == "law" and at < position for at, kind in self._cues_in(index)):
                return True
            if self._opens_passage(index):
                break
        return False

    def concludes(self, position: int) -> bool:
        """Whether this sentence says "I", "in our case" or "therefore"."""
        index = self.sentence_index(position)
        kinds = [kind for at, kind in self._cues_in(index) if at < position]
        is_marked = "court" in kinds or "here" in kinds
        return is_marked or bool(CONCLUDES.match(self.text, self.sentences[index][0]))

    def speaks_in_person(self, position: int) -> bool:
        """Whether the court says "I" in this sentence."""
        return any(cue.kind == "court" for cue in self._cues_in(self.sentence_index(position)))

    @cached_property
    def _discussion_start(self) -> int:
        heading = DISCUSSION.search(self.text, self.body_start)
        return heading.start() if heading else 0

    def _is_case_note(self, position: int) -> bool:
        """In a paragraph that opens with a citation, even the parties are that case's."""
        start, end = self.block_at(position)
        if start not in self._case_notes:
            self._case_notes[start] = CASE_NOTE.match(self.text, start, end)
        note = self._case_notes[start]
        return note is not None and note.end() <= position < start + LONGEST_SENTENCE

    def _opens_passage(self, index: int) -> bool:
        """A paragraph does, unless the line before leads into it, as a colon or a case's name does."""
        if not index or self.sentences[index][0] <= self.body_start:
            return True
        end = self.sentences[index - 1][1]
        return "\n" in self.text[end : self.sentences[index][0]] and self.text[end - 1] not in ":-;,)"

    def _cues_in(self, index: int) -> list[Cue]:
        if index not in self._cues:
            start, end = self.sentences[index]
            words = f" {self.text[start : min(end, start + LONGEST_SENTENCE)]}"
            self._cues[index] = cues = []
            is_elsewhere = False
            for match in CUE.finditer(words):
                kind, at = KIND_OF_GROUP[(match.lastindex or 0) - 1], match.start()
                is_elsewhere = is_elsewhere or kind == "elsewhere"
                if kind == "elsewhere" or (is_elsewhere and kind == "court" and match[0].endswith("תי")):
                    kind = "law"
                elif kind == "pleads":
                    kind = "speech"
                elif kind == "appellant":
                    kind = "" if self.is_appeal else "law"
                if kind and not (kind in PARTIES and AS_OBJECT.search(words, max(0, at - 22), at)):
                    cues.append(Cue(start + at, kind))
        return self._cues[index]

    def _last_speaker(self, index: int) -> str | None:
        if index not in self._last_speakers:
            self._last_speakers[index] = self._speaker(index, self.sentences[index][1])
        return self._last_speakers[index]

    def _speaker(self, index: int, position: int) -> str | None:
        """The kind of cue that holds at `position`, by this sentence alone."""
        speaker = None
        for at, kind in self._cues_in(index):
            if at >= position:
                break
            if kind == "law":
                since = self.text[at:position].removeprefix("בנבו]")  # which marks the case before it
                in_closed_brackets = any(
                    since.count(shut) > since.count(opens) for opens, shut in ("()", "[]")
                )
                speaker = speaker if in_closed_brackets else kind
            elif kind in PARTIES:
                is_free = speaker in (None, "speech", "here", "both", "declines", "witness")
                takes_over = kind in ("prosecution", "defence") and CONTRAST.search(self.text, at - 25, at)
                speaker = kind if is_free or takes_over else speaker
            elif kind == "speech":
                is_free = speaker in (None, "here", "witness") or (speaker == "law" and self.text[at] == "ו")
                speaker = kind if is_free else speaker
            elif kind == "here":
                # On appeal, the lower court spoke of "our case" too.
                speaker = kind if speaker is None or (speaker == "law" and not self.is_appeal) else speaker
            else:
                speaker = kind
        return "court" if speaker == "declines" else speaker

    def _last_party(self, own: int) -> Voice | None:
        for index in range(own, max(-1, own - FURTHEST_SPEAKER), -1):
            for _, kind in self._cues_in(index):
                if kind in ("prosecution", "defence"):
                    speaker = self._last_speaker(index)
                    return PARTIES[speaker if speaker in ("prosecution", "defence") else kind]
        return None

    def _is_quoted(self, position: int) -> bool:
        """A quotation may have opened paragraphs ago, so its closing mark counts too."""
        start, end = self.block_at(position)
        following = QUOTATION_MARK.search(self.text, position, min(end, position + LONGEST_SENTENCE))
        marks = list(QUOTATION_MARK.finditer(self.text, max(start, position - LONGEST_SENTENCE), position))
        if marks and marks[-1]["opens"] is not None:
            return position - marks[-1].start() > LONGEST_QUOTED_TERM
        return following is not None and following["opens"] is None and self.follows_precedent(position)
