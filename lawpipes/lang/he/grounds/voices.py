"""Who speaks in an Israeli decision.

Hebrew drops the subject of "argued" and "asked" for pages on end, and sets precedents among the court's own
words. So a voice is found by going back from a sentence, where other languages read a block forwards.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from lawpipes.lang.attribution import Attribution, Mention, Voice, Who, Wording
from lawpipes.lang.judgment import Extent

# How many sentences back a speaker is looked for.
FURTHEST_SPEAKER = 30
LONGEST_SENTENCE = 1_500
LONGEST_PREFIX = 6

_COUNSEL = r"""(?:ב"כ|באת?[ -]כו?ח|באי[ -]כו?ח|נציגת?) """
# Each opens a word. The first that fits a word counts.
CUES = {
    # It may be in another case. "I set": קבעתי
    "recalls": "ש?קבע(?:תי|נו)",
    # "I find": אני קובע; "in my view": לדעתי
    "court": "ש?(?:אני|אנו|אנוכי)|הנני|הננו|הריני|סבורני|סבורתני|סבורים אנו|דומני|ל(?:דעת|טעמ|עמדת|שיטת|דיד|גישת)(?:י|נו)"
    "|ש?(?:מצא|הגע|בא|החלט|ראי|שוכנע|שקל|התחשב|בחנ|לקח|הבא|התרשמ|נת|סבר|עיינ|שמע|השתכנע)(?:תי|נו)|אקבע|אעמיד"
    "|בעיניי?|מקובלת? עליי?|נראה לי|דעתי|מסקנתי|יש לקבוע בזאת|נקבע בז(?:את|ה)",
    # "I do not": איני
    "declines": "איני|אינני|איננו סבורים|אין בידי|לא (?:מצאתי|אוכל|שוכנעתי)",
    # "the prosecution": המאשימה
    "prosecution": rf"(?:{_COUNSEL})?(?:[שה]{{1,2}}(?:מאשימה|משימה|תביעה|תובעת?|פרקליט(?:ה|ות)?))|{_COUNSEL}(?:המדינה|מאשימה)"
    r"|המדינה(?= (?:עתר|עות|טע|טוע|ביק|מבק|סב|הצי))|(?<=[הת] )(?<=(?:תרה|ענה|קשה|ענת|יטת|תרת|מדת) )המדינה",
    # "defence counsel": הסניגור
    "defence": rf"ש?ה?סני?גור(?:ית|יה|ים|ו|ה|יתו|יו)?|ש?ההגנה(?! ה?(?:על|מן|מפני|עצמית))|{_COUNSEL}ה?נאשמ?[םתי]ם?"
    r"|(?:באת?|באי)[ -]כו?ח[והם]|פרקליט(?:ו|תו)",
    # "the parties": הצדדים; "it was agreed": הוסכם
    "both": r"הצדדים(?= (?:\S+ )?(?:עתרו|עותרים|יעתרו|ביקשו|מבקשים|הסכימו|הגיעו|הציגו|ימליצו|המליצו))|הוסכם|סוכם"
    r"|(?:עתרו|יעתרו|עותרים|ביקשו|הסכימו|המליצו|ימליצו|הגיעו|הציגו)(?= (?:\S+ ){0,2}הצדדים| במשותף)|[בל]?ה?הסדר(?! הציבור)",
    # "the probation service": שירות המבחן
    "witness": r"(?:שי?רות|קצי[ןנ]ת?) המבחן",
    # "v.": נ'; "it was held": נקבע
    "law": r"""נ['.](?= )|נגד (?=מדינת|מ"י)|ב?ר?ע"?פ(?:"[גא])?(?= ?[\d(])|[בל]?ה?ערעור[וה]?|קמא|בנבו"""
    r"|(?<=קבעתי )שם|(?:ש?ב[וה][םן]?|שם) (?:\S+ )?(?:קבעתי|קבענו|נקבע|קבע)|באות[וה] (?:מקרה|עניי?ן|פרשה|תיק)|ש?(?:נקבעו?|אושרו?|אישר|הועמד|אומץ)(?= [^.;]{0,50}מתח)"
    r"""|(?:בית[ -]ה?משפט|ביה?מ"ש)(?= (?:\S+ ){0,4}(?:קבע|אישר|העמיד|גזר|השית|דחה))|(?:קבע|אישר|העמיד)(?= בי)""",
    # "the appellant": המערער
    "appellant": r"[לש]?ה?(?:מערער(?:ת|ים)?|משיב(?:ה|ים)?)|[הל]מבקש(?! (?:ל|כי))",
    # "argued": טען; "in her view": לשיטתה
    "speech": r"ש?(?:טע(?:ן|נה|נו)|טוענ?[ןת]|נטען|עתר[הו]?|עותרת?|ביקש[הו]?|מבקשת?|[הנ]תבקש(?:תי)?|סבר[הו]?|סבורה?(?! אני)"
    r"|הציעה?|הפנ(?:ה|תה)|הדגישה?|ציינ?[ןה])|[לב](?:טענ|שיט|גיש|עמד|דע|עתיר|הערכ)ת[והם]|לדברי[וה]|ל(?:טעמ|דיד)[וה]",
    # "in our case": בענייננו
    "here": r"ב?עניי?ננו|דנן|דנא|ש?[בל]פניי|ש[בל]פני(?:נו)?|(?<=מקרה )הנוכחי|יש (?:מקום )?ל(?:קבוע|העמיד)",
}
# "the prosecution argued": \nהמאשימה טענה
CUE = re.compile(rf"[ \n(]ו?(?:{'|'.join(f'(?P<{name}>{words})' for name, words in CUES.items())})(?![א-ת])")
PARTIES = {
    "prosecution": Voice.PROSECUTION,
    "both": Voice.PROSECUTION,
    "defence": Voice.DEFENCE,
    "witness": Voice.WITNESS,
}
# A party that is only spoken of.
# "the cases filed by": הפסיקה שהוגשה על ידי; "a witness of": עד
AS_OBJECT = re.compile(
    r"(?:^| )(?:[ול]?(?:ידי|ע\"י|מטעם|עדי?|עדת|ראיות|פרשת|עם|כלפי|מפי|בפני|תסקירי?)(?<!מוצע על ידי)(?<!הוצע על ידי)(?<!מוצע ע\"י)|[ומ]?(?:טיעוני|טענות)|ל?המלצ(?:ת|ות)"
    r"|(?<!מתחם )(?<!ההולם )(?<!הענישה )(?:ש|אלי[הו][םן]? )(?:הגיש|הציג|הפנ|צירפ?)[א-ת]{0,2}|כ(?:עתירת|טענת|עמדת|בקשת)|כפי ש[א-ת]+)$"
)
# A second party takes over within a sentence.
# "whereas": ואילו; "on the other hand": מנגד
CONTRAST = re.compile(r"(?:אילו|בעוד|מנגד|מאידך|לעומת|;|, ו?)\S{0,4}(?: \S+){0,2}$")
# "Therefore": לפיכך; "In view of all this": 12. לאור כל האמור
CONCLUDES = re.compile(
    r"[\d. ]{0,5}(?:לפיכך|אשר על כן|על כן|(?:לאור|ל?נוכח|על (?:יסוד|רקע)|בהינתן|בהתחשב|בשים לב|לאחר|מ)"
    r" ?[בל]?(?:כל|האמור|אמור|מכלול|המקובץ|מדיניות|עי?קרון|ערכ|הערכ|נסיבות ביצוע)|סיכומ|לסיכום)"
)
# "In CrimA 123/20 Almoni v. the State": 4. בע"פ 123/20 אלמוני נ' מדינת ישראל
CASE_NOTE = re.compile(
    r"""(?:[^\s"]{1,5} ){0,2}[א-ת]{1,4}["'.]{1,2}[א-ת]{0,2}\.? ?(?:\([^()]{1,25}\) ?)?\d[\d/-]{3,14}[^\n]{0,60}? (?:נ['.]|נגד) """
)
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
        r"(?<![א-ת])[ושבלמה]{0,3}(?:לא|אין|בלי|נעדר(?:ת|י|ים)?|הי?עדר[ום]?|חסר[תי]?|נטול[תי]?|אינ[והם]|איננ[והי]|איני|טרם|משולל|ח[ףפ]ה?)"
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
        mentions: Callable[[int, int], Iterable[Mention]],
        body_start: int,
        is_appeal: bool,
    ) -> None:
        super().__init__(text, WORDING, mentions, [(body_start, Voice.COURT)])
        self.sentences, self.body_start, self._is_appeal = sentences, body_start, is_appeal
        self._cues: dict[int, list[Cue]] = {}

    def sentence_index(self, position: int) -> int:
        return max(0, bisect_right(self.sentences, (position, len(self.text))) - 1)

    def sentence_at(self, position: int) -> Extent:
        """No more than a long sentence's worth on either side, for text without stops."""
        start, end = self.sentences[self.sentence_index(position)]
        return max(start, position - LONGEST_SENTENCE), min(end, position + LONGEST_SENTENCE)

    def voice_at(self, position: int) -> Voice:
        own = self.sentence_index(position)
        if self._is_case_note(position) and not self.concludes(position):
            return Voice.LAW
        returns = False  # the words have come back from a precedent to this case
        for index in range(own, max(-1, own - FURTHEST_SPEAKER), -1):
            start, end = self.sentences[index]
            kind = self._speaker(index, min(position, end))
            if kind == "speech":
                return self._last_party(index) or Voice.PROSECUTION
            if kind in PARTIES:
                return PARTIES[kind]
            if kind == "recalls":
                return Voice.LAW if self.follows_precedent(position) else Voice.COURT
            if kind == "court":
                return Voice.LAW if self._is_quoted(position) else Voice.COURT
            if kind == "law" and not returns:
                return Voice.LAW
            returns = returns or kind == "here" or bool(CONCLUDES.match(self.text, start))
            if self._opens_passage(index):
                break
        # Before the discussion, a paragraph with no speaker goes on with a party's argument.
        return (position < self._discussion_start and self._last_party(own)) or Voice.COURT

    def word_start(self, position: int) -> int:
        """Patterns open at a rare letter, or leave out a word's prefixes."""
        start = position
        while start > max(0, position - LONGEST_PREFIX) and self.text[start - 1].isalpha():
            start -= 1
        return start

    def subject(self, position: int) -> Who:
        """Who acts: the first whom the sentence mentions, since those after are dealt with or own the place."""
        first = next(iter(self._find_mentions(self.sentence_at(position)[0], position)), None)
        return self.owners(first.start, first.end) if first else self.owners(position, position)

    def is_precedent(self, position: int) -> bool:
        return self.voice_at(position) == Voice.LAW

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
        start = self.block_at(position)[0]
        return position - start < LONGEST_SENTENCE and bool(CASE_NOTE.match(self.text, start, position))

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
            for match in CUE.finditer(words):
                kind, at = match.lastgroup or "", match.start()
                if kind == "appellant":
                    kind = "" if self._is_appeal else "law"
                if kind and not (kind in PARTIES and AS_OBJECT.search(words, max(0, at - 22), at)):
                    cues.append(Cue(start + at, kind))
        return self._cues[index]

    def _speaker(self, index: int, position: int) -> str | None:
        """The kind of cue that holds at `position`, by this sentence alone."""
        speaker = None
        for at, kind in self._cues_in(index):
            if at >= position:
                break
            if kind == "law":
                in_closed_brackets = self.text.count(")", at, position) > self.text.count("(", at, position)
                speaker = speaker if in_closed_brackets else kind
            elif kind in PARTIES:
                is_free = speaker in (None, "speech", "here", "both", "declines", "witness")
                takes_over = kind in ("prosecution", "defence") and CONTRAST.search(self.text, at - 25, at)
                speaker = kind if is_free or takes_over else speaker
            elif kind == "speech":
                is_free = speaker in (None, "here", "witness") or (speaker == "law" and self.text[at] == "ו")
                speaker = kind if is_free else speaker
            elif kind == "here":
                speaker = kind if speaker in (None, "law") else speaker
            else:
                speaker = kind
        return "court" if speaker == "declines" else speaker

    def _last_party(self, own: int) -> Voice | None:
        for index in range(own, max(-1, own - FURTHEST_SPEAKER), -1):
            for _, kind in self._cues_in(index):
                if kind in ("prosecution", "defence"):
                    speaker = self._speaker(index, self.sentences[index][1])
                    return PARTIES[speaker if speaker in ("prosecution", "defence") else kind]
        return None

    def _is_quoted(self, position: int) -> bool:
        start = max(self.block_at(position)[0], position - LONGEST_SENTENCE)
        marks = list(QUOTATION_MARK.finditer(self.text, start, position))
        return (
            bool(marks)
            and marks[-1]["opens"] is not None
            and position - marks[-1].start() > len("מתחם העונש ההולם")
        )
