"""What the mainland's judgments and Taiwan's have in common."""

import re
from functools import cached_property

from lawpipes.lang.judgment import Judgment, Section
from lawpipes.text.cjk_sentences import split_sentences

# No court's order comes near this.
MOST_PENALTIES = 2000
TOO_MANY_PENALTIES = f"the order names more than {MOST_PENALTIES:,} penalties"
# A quoted sentence ends the one that quotes it, unless that goes on: ……。”的规定 ("the provision that ...")
SENTENCE_END = re.compile("[。！？]+(?:[”」）](?![的之等，。；、]))?")
# A point that ends a sentence, and no number: 没收.
WESTERN_STOP = re.compile(r"[.．](?<=[一-鿿）」”][.．])(?<![一二三四五六七八九十][.．])")
# The title of a party's or an office's paper, which may word a sentence just as an order does: an indictment
# (起诉书), a protest (抗诉书), a plea (具结书), a proposal (建议书), a notice (通知书), a brief (上诉状)
OTHER_PAPER = re.compile(
    "(?:(?!判决|裁定)[^，。以]){0,30}?(?:(?:起诉|抗诉|具结|建议|通知)书|(?:上诉|申诉|答辩|理由)[状狀])(?!指控|[：，])"
)
# "judge", "clerk": a judgment follows in the same text
SIGNED_BY_COURT = re.compile("审判[长员]|书记[员官]|法官")


class HanJudgment(Judgment):
    """Its `text` has no white space, and simplified characters in place of traditional ones."""

    def __init__(self, source: str) -> None:
        super().__init__(source)
        if "。" not in self.text:
            self.text = self.clean.text = WESTERN_STOP.sub("。", self.text)

    def section_text(self, label: str) -> str:
        return self._section_texts.get(label, "")

    @cached_property
    def order_section(self) -> Section | None:
        return next((section for section in self.sections if section.label == "order"), None)

    @cached_property
    def _section_texts(self) -> dict[str, str]:
        """Of the first section with each label."""
        return {part.label: self.text[part.start : part.end] for part in reversed(self.sections)}

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return split_sentences(self.text, (section.start for section in self.sections), SENTENCE_END)

    def is_other_paper(self) -> bool:
        title = OTHER_PAPER.match(self.text)
        return bool(title and self.clean.gap_at(title.end()) and not SIGNED_BY_COURT.search(self.text))

    def cut_doubts(self) -> list[str]:
        """A judgment goes on after its order. An excerpt may end with it, but not within a sentence."""
        if self.sections[-1].label != "order":
            return []
        is_whole = self.sections[0].label == "header"
        is_alone = len(self.sections) == 1 and "。" not in self.text
        broken_off = self.text[-1] in "，、；：" if is_alone else self.text[-1] not in "。）”」"
        return ["the text stops inside its order"] if is_whole or broken_off else []

    @cached_property
    def names(self) -> dict[str | None, str | None]:
        """Each convict's name in `text`, and as the source writes it."""
        raise NotImplementedError

    def spelling(self, defendant: str | None) -> str | None:
        """The name of a defendant of `order`, as it stands in `text`."""
        return self._spellings[defendant]

    @cached_property
    def _spellings(self) -> dict[str | None, str | None]:
        return {written: name for name, written in self.names.items()}
