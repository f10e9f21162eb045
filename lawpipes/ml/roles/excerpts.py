"""Decisions reduced as the Hebrew paper's were, to train and measure on text that has lost its structure."""

import re
from collections.abc import Sequence
from random import Random

from lawpipes.lang.judgment import Extent
from lawpipes.ml.roles.classifier import GoldSentence

# The paper's splitter ends a sentence at every stop, even inside a date, and at no line's end.
# "up to a stop": מאסר מיום 31.
NAIVE_SENTENCE = re.compile(r"[^.]+\.?")
# Imprisonment alone, as in the paper's examples; or with "suspended", "fine" and "restitution".
KEYWORD_LISTS = (("מאסר",), ("מאסר", "על תנאי", "קנס", "פיצוי"))
PAGE_MARK = "--- סוף עמוד {} ---"  # "end of page 5"
LINE_LENGTHS = (12, 45, 70, 72, 74, 76)
LINES_A_PAGE = 25
# The training decisions seldom have a panel, a term in years, or the wording of the 1990s.
REWORDINGS = {
    "חודשי מאסר": ("שנות מאסר", "שנות מאסר", "חדשי מאסר"),  # "months' imprisonment", and years'
    "חודשים": ("שנים",),
    "אני גוזר ": ("אנו גוזרים ", "מטילים אנו ", "הננו משיתים "),  # "I sentence", and "we impose"
    "מאסר בפועל": ("מאסר לריצוי בפועל", "מאסר"),  # "actual imprisonment", and "imprisonment to be served"
}
REWORDED_SHARE = 0.4


def keyword_pieces(text: str, random: Random) -> list[Extent]:
    """The naive sentences that hold a keyword. In half the texts, a list's first mark ends its lead-in."""
    keywords = random.choice(KEYWORD_LISTS)
    stopped = text.replace(":\n", ":.") if random.random() < 0.5 else text
    return [
        piece.span()
        for piece in NAIVE_SENTENCE.finditer(stopped)
        if any(word in piece[0] for word in keywords)
    ]


def reduced(text: str, random: Random) -> str:
    return "\n".join(text[start:end].strip() for start, end in keyword_pieces(text, random))


def reduced_with_labels(
    text: str, gold: Sequence[GoldSentence], random: Random
) -> tuple[str, list[GoldSentence]]:
    """What is left of each gold sentence, some texts reworded."""
    swaps = {old: random.choice(new) for old, new in REWORDINGS.items() if random.random() < REWORDED_SHARE}
    excerpt, kept = "", []
    for start, end in keyword_pieces(text, random):
        done = start
        for sentence in gold:
            if sentence.start < end and done < sentence.end:
                excerpt += text[done : sentence.start]
                words, done = text[max(done, sentence.start) : min(end, sentence.end)], min(end, sentence.end)
                for old, new in swaps.items():
                    words = words.replace(old, new)
                kept.append(sentence._replace(start=len(excerpt), end=len(excerpt) + len(words)))
                excerpt += words
        excerpt += text[done:end] + "\n"
    return excerpt, kept


def ragged(text: str, random: Random) -> str:
    """With the uneven line breaks of a word processor's HTML, and page marks."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, width = "", random.choice(LINE_LENGTHS)
        for word in paragraph.split():
            if line and len(line) + len(word) >= width:
                lines.append(line)
                line, width = "", random.choice(LINE_LENGTHS)
            line = f"{line} {word}".lstrip()
        lines.append(line)
        if random.random() < len(paragraph) / (LINES_A_PAGE * max(LINE_LENGTHS)):
            lines.insert(len(lines) - random.randrange(2), PAGE_MARK.format(len(lines) // LINES_A_PAGE + 1))
    return "\n".join(lines)
