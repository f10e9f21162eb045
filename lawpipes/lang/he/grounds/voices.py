"""Who speaks in an Israeli decision.

Hebrew drops the subject of "argued" and "asked" for pages on end, and sets precedents among the court's own
words. So a voice is found by going back from a sentence, where other languages read a block forwards.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from lawpipes.lang.he.grounds.dock import Dock
from lawpipes.lang.he.grounds.outline import DISCUSSION, LONGEST_SENTENCE, Outline
from lawpipes.lang.he.grounds.speech import PARTIES, Cue, find_cues, speaker_at
from lawpipes.lang.judgment import Extent
from lawpipes.rules.attribution import Voice

# How many sentences back a speaker is looked for.
FURTHEST_SPEAKER = 30
LONGEST_QUOTED_TERM = 16
LONGEST_LIST = 20

# "The range - therefore", after a run-in heading: מתחם הענישה - לפיכך
# "Therefore": לפיכך; "In view of all this": 12. לאור כל האמור
CONCLUDES = re.compile(
    r"[\d. ]{0,5}(?:מתח\S+ \S+ - )?"
    r"(?:לפיכך|אשר על כן|על כן|(?:לאור|ל?נוכח|על (?:יסוד|רקע)|בהינתן|בהתחשב|בשים לב|לאחר|מ)"
    r" ?[בל]?(?:כל|אלה|האמור|אמור|מכלול|המקובץ|מדיניות|כמות|סוג|עי?קרון|ערכ|הערכ|נסיבות ביצוע)|סיכומ"
    r"|לסיכום|מכאן,? (?:כי |ש)|כללם של)"
)
# No one tells of a precedent in the future tense.
# "the range will be set": המתחם ייקבע; "will stand": יעמוד
DECIDES = re.compile("ייקבע|יעמוד")
# "In CrimA 123/20 Almoni v. the State": 4. בע"פ 123/20 אלמוני נ' מדינת ישראל
CASE_NOTE = re.compile(
    r"""(?:[^\s"]{1,5} ){0,2}[א-ת]{1,4}["'.]{1,2}[א-ת]{0,2}\.? ?"""
    r"""(?:\([^()]{1,25}\) ?)?\d[\d/-]{3,14}[^\n]{0,60}? (?:נ['.]|נגד) """
)
# "Defendant 2 - 7 months": נאשם 2 - 7 חודשי מאסר
DEFENDANTS_ITEM = re.compile(r"(?:\S{1,3} )?(?:על |לגבי )?[הל]?נאשמ?[םת] (?:מס' )?\d")
# "b. The range": ב. מתחם; "the second count - from": פרט אישום שני - מ
LIST_ITEM = re.compile(r"[א-ט]\. |(?:\S{1,5} ){0,2}[הבל]?(?:אישום|אירוע) (?![^\n]*מתח)")
# Abbreviations have the same mark inside a word.
# "a quotation opens": נקבע: "אני; "and closes": סבור".
QUOTATION_MARK = re.compile(r'"(?:(?<![^\s:(-]")(?P<opens>)(?=\S)|(?![א-ת]))')


class Speakers(Outline):
    def __init__(self, sentences: Sequence[Extent], dock: Dock, is_appeal: bool) -> None:
        super().__init__(sentences, dock)
        self.is_appeal = is_appeal
        self._cues: dict[int, list[Cue]] = {}
        self._last_speakers: dict[int, str | None] = {}
        self._case_notes: dict[int, re.Match[str] | None] = {}

    def voice_at(self, position: int) -> Voice:
        kind, index = self._kind_at(position)
        if kind is None and (lead := self._lead_of_list(index)):
            kind, index = self._kind_at(lead)
        if kind == "speech":
            return self.last_party(index) or Voice.PROSECUTION
        # Before the discussion, a paragraph with no speaker goes on with a party's argument.
        if kind is None and position < self.discussion_start:
            return self.last_party(index) or Voice.COURT
        return Voice.LAW if kind == "law" else PARTIES.get(kind or "", Voice.COURT)

    def _lead_of_list(self, own: int) -> int | None:
        """The colon that opens the list that this sentence is in: of lettered items, counts or defendants."""
        text, (start, _) = self.text, self.block_at(self.sentences[own][0])
        is_by_defendant = self.dock.is_shared and (
            DEFENDANTS_ITEM.match(text, start)
            or DEFENDANTS_ITEM.match(text, *self.sentences[max(0, own - 1)])
        )
        if not (is_by_defendant or LIST_ITEM.match(text, start)):
            return None
        for first, end in reversed(self.sentences[max(0, own - LONGEST_LIST) : own]):
            line = self.block_at(first)[0]
            if LIST_ITEM.match(text, line) or DEFENDANTS_ITEM.match(text, first):
                continue
            if text[end - 1] == ":":
                return end - 1
            if not is_by_defendant:
                break
        return None

    def _kind_at(self, position: int) -> tuple[str | None, int]:
        """The kind of cue that holds there, and the index of its sentence."""
        own = self.sentence_index(position)
        if self.is_case_note(position) and not self.concludes(position):
            return "law", own
        returns = False  # the words have come back from a precedent to this case
        for index in range(own, max(-1, own - FURTHEST_SPEAKER), -1):
            start, end = self.sentences[index]
            kind = self.speaker_in(index, position) if position < end else self._last_speaker(index)
            if kind in ("court", "recalls"):
                is_elsewhere = self._is_quoted if kind == "court" else self.follows_precedent
                return "law" if is_elsewhere(position) else "court", index
            if kind == "speech" or kind in PARTIES:
                return kind, index
            if kind == "law" and (index == own or not (returns or self._decides(position))):
                return kind, index
            if self._opens_passage(index):
                break
            returns = returns or kind == "here" or bool(CONCLUDES.match(self.text, start))
        return None, own

    def _decides(self, position: int) -> bool:
        return bool(DECIDES.search(self.text, self.sentence_at(position)[0], position))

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
        for at, kind in self._cues_in(index):
            if at < position and kind in ("court", "here"):
                return True
        return bool(CONCLUDES.match(self.text, self.sentences[index][0]))

    def speaks_in_person(self, position: int) -> bool:
        """Whether the court says "I" in this sentence."""
        return any(kind == "court" for _, kind in self._cues_in(self.sentence_index(position)))

    @cached_property
    def discussion_start(self) -> int:
        heading = DISCUSSION.search(self.text, self.body_start)
        return heading.start() if heading else 0

    def is_case_note(self, position: int) -> bool:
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
        start = self.sentences[index][0]
        if "\n" not in self.text[end:start]:
            return False
        return self.text[end - 1] not in ":-;,)" or bool(CONCLUDES.match(self.text, start))

    def _cues_in(self, index: int) -> list[Cue]:
        if index not in self._cues:
            start, end = self.sentences[index]
            self._cues[index] = find_cues(
                self.text, start, min(end, start + LONGEST_SENTENCE), self.is_appeal
            )
        return self._cues[index]

    def _last_speaker(self, index: int) -> str | None:
        if index not in self._last_speakers:
            self._last_speakers[index] = self.speaker_in(index, self.sentences[index][1])
        return self._last_speakers[index]

    def speaker_in(self, index: int, position: int) -> str | None:
        return speaker_at(self.text, self._cues_in(index), position, self.is_appeal)

    def last_party(self, own: int) -> Voice | None:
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
