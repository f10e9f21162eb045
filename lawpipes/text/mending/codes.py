"""The inline codes of LaTeX, wikis, tracked changes, chat assistants and tokenizers."""

import re
from collections.abc import Container, Set
from functools import cache

from lawpipes.text.clean import Draft

# A command with its argument, or a number as a formula: \textbf{, \(12, 5{,}000
IS_LATEX = re.compile(r"\\(?:[a-z]{2,20}\*?\{|\( ?\d)|\{,\}")
# Commands whose argument is no text of the judgment, and then all that is not an argument
LATEX = re.compile(
    r"\\(?:documentclass|usepackage|begin|end|footnote|label|cite|[hv]space|sout|includegraphics)"
    r"\*?(?:\[[^][]{0,80}+\])?\{[^{}]{0,2000}+\}"
    r"|\\(?:[a-zA-Z]{2,20}+\*? ?|[][()\\,]|(?=[%&#_]))|[{}$]"
)
# What a careless conversion leaves of RTF: \par, \tab
RTF_REMNANT = re.compile(r"\\(?:(?P<tab>tab)|pard?|line)(?![a-zA-Z{])(?: |\r?\n)?")
# What goes, under the sign that it needs. What stays of it is outside the match.
CODES = {
    sign: re.compile("|".join(patterns))
    for sign, patterns in {
        "{": (
            # Tracked changes: {--old--}{++new++}, [-old-]{+new+}, {==marked==}{>>remark<<}
            r"\{--[^{}]{0,2000}?--\}|\[-[^][]{1,2000}?-\](?=\{\+)|\{>>[^{}]{0,2000}?<<\}",
            r"\{(?:\+\+?|==)|(?:\+\+?|==)\}",
            # A wiki's template, and an assistant's citation: {{cite|12}}, :contentReference[a]{index=3}
            r"\{\{(?!c\d+::)[a-zA-Z][^{}]{0,500}+\}\}| ?:contentReference\[[^][]{0,40}+\]\{[^{}]{0,40}+\}",
            # A translation tool's placeholders: {1}, {1>words<1}, [1}words{2]
            r"\{\d{1,3}[]>}]|[<[]\d{1,3}\}",
        ),
        # A law report's own page, where it turns: [*312]
        "[*": (r"\[\*{1,2}\d{1,4}\]",),
        "⟦": (r"⟦/?\d{1,3}⟧",),
        # A subtitle's number and times
        "-->": (r"(?m:^(?:\d{1,5}\n)?[\d:]{5,8}[,.]\d{3} --> [\d:]{5,8}[,.]\d{3}.{0,60}\n)",),
        # An assistant's citation: 【4:0†source】
        "†": (r"【[\d:]{1,9}†[^【】]{0,80}+】",),
        # The same, a reviewer's remark, and a picture's place: [cite: 12], [image: a.png], [图片]
        "[": (r"\[(?:(?:cite|Commented|[Ii]mage|cid:)(?:[^][]|\[\w{1,6}\]){0,300}+|图片|圖片|画像|תמונה)\]",),
        # An editor's "so in the original", and a tokenizer's marks at both ends: [sic], [CLS]
        "]": (r"\[(?:CLS|SEP|PAD|sic|原文如此|原文ママ|כך במקור)\]",),
        # Where an OCR model saw a paragraph: <|ref|>text<|/ref|><|det|>[[4, 7, 88, 16]]<|/det|>
        "<|": (r"<\|(?P<name>\w{1,12})\|>[ -;=-~]{0,200}+<\|/(?P=name)\|>",),
        # Markdown's picture: ![](a.png)
        "![": (r"!\[[^][]{0,300}+\]\([^()]{0,300}+\)",),
        # Where a wiki's link leads: [[Penal Code|
        "|": (r"(?<=\[\[)[^][|]{1,80}+\|",),
        # A tokenizer's piece of a word: מא ##סר
        " ##": (r" ##(?=\w)",),
        # SentencePiece marks the start of each word, and parts the pieces within it: ▁מא סר
        "▁": (r" (?!▁)(?<=[^\0-\x1f].)(?=[^ ▁]{1,20}(?: [^ ▁]{1,20}){0,8} ▁)|▁",),
    }.items()
}
# A tagger's label after every word: 判处/v 三年/m
PART_OF_SPEECH = re.compile(r"[/_](?<=[^\s/].)[a-zA-Z]{1,6}(?![^\s])")
TAGGED_OPENING = re.compile(r"\s*+(?:\S{1,30}?[/_][a-zA-Z]{1,6}\s++){6}")


@cache
def odd_signs(sign: str) -> frozenset[str]:
    """Its characters that plain text doesn't have."""
    return frozenset(sign.strip(" -"))


def strip_latex(draft: Draft, odd: Container[str]) -> None:
    """It comes before escapes are undone, since \\textbf and RTF's \\tab open as a tab does."""
    if ("{" in odd or "\\" in odd) and IS_LATEX.search(draft.text):
        draft.sub(LATEX)
    elif "\\" in odd and "\\par" in draft.text:
        draft.sub(RTF_REMNANT, lambda word: " " if word["tab"] else "\n")


def strip_word_tags(draft: Draft) -> None:
    if TAGGED_OPENING.match(draft.text):
        draft.sub(PART_OF_SPEECH)


def strip_codes(draft: Draft, odd: Set[str], has_brackets: bool) -> None:
    for sign, code in CODES.items():
        if has_brackets if sign in "[]" else odd_signs(sign) <= odd and sign in draft.text:
            draft.sub(code)
