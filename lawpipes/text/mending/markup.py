"""HTML and XML tags, Markdown, forum codes and a mail's quotation marks. What is struck out is no text."""

import re
from collections.abc import Iterator, Set
from functools import cache

from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.codes import CODES, odd_signs, strip_codes
from lawpipes.text.places import matches_at
from lawpipes.text.scripts import HEBREW

# A comment, a declaration, or a tag: <!-- a -->, <!DOCTYPE html>, <p class="a">, </w:t>
TAG = re.compile(
    r"<(?:(?P<comment>!--)|!\[CDATA\[|[!?][^<>]*+>"
    r"|(?P<closes>/)?(?!https?:|tel:|mailto:)(?P<name>[a-zA-Z][a-zA-Z0-9:_.-]*+)"
    r"""(?P<attributes>[\s/](?:="[^"<]*+"|='[^'<]*+'|[^<>])*+)?>| (?P<spaced>br) ?/? ?>)"""
)
_INLINE = """a abbr b bdi bdo big cite code del em font i img ins kbd label mark nobr o:p q rb rp rt ruby
    s small span strike strong sub sup time tt u wbr"""
INLINE = frozenset(_INLINE.split())
CELLS = ("td", "th", "w:tab")
BLOCKS = ("p", "div", "li", "dt", "dd", "h1", "h2", "h3", "h4", *CELLS)
SHORT_CONTENT = re.compile(r"[^<\n]{1,24}+(?P<tag></(?P<name>[^<>]{1,40}+)>)")
WORD_LINE_ENDS = ("w:p", "w:br", "w:cr")
STRUCK = ("del", "s", "strike", "w:del", "w:movefrom")
HIDDEN = (
    *STRUCK,
    "ref",
    "script",
    "style",
    "head",
    "template",
    "noscript",
    "rt",
    "rp",
    "w:rt",
    "w:instrtext",
)
HIDING_STYLE = re.compile(
    r"line-through|display\s*:\s*none|visibility\s*:\s*hidden|\shidden(?=[\s/=]|$)"
    r"""|(?:font-size|opacity)\s*:\s*0(?![.\d])|class=["'](?:hide|hidden|d-none)["']""",
    re.I,
)
EMPTY = ("br", "hr", "img", "input", "link", "meta", "wbr")
# A raised number, which points to a footnote: <sup>3</sup>
FOOTNOTE_CALL = re.compile(r"(?:<a[^<>]*+>)?[\[(]?\d{1,3}[\])]?(?:</a>)?</sup>", re.I)
# What an anonymiser puts for a name or a number is never closed: <PERSON>, <DATE_TIME>
PLACEHOLDER = re.compile(r"<(?!BODY|HTML|HEAD|NOBR|CENTER)[A-Z][A-Z_\d]{3,30}>")
CLOSING_CAPITALS = re.compile(r"</([A-Z][A-Z_\d]{3,30})>")
UNCLOSED_STRIKE = "the text has struck-out words with no end"
MOSTLY_HIDDEN = "most of the text is struck out or hidden"
# A tokenizer or a corpus marks every sentence with the tag that strikes words out: <s>…</s>
SENTENCE = re.compile(r"<s(?: [^<>]*+)?>(?:[^<]++|<(?!/?s[ >]))*+</s>")
NEARLY_ALL = 0.8

# Marks that open a line: a mail's "> > ", a heading's "## ", a table's "| "
QUOTE_PREFIX = re.compile(r"^ {0,3}>[> ]*+", re.MULTILINE)
MAY_QUOTE = re.compile(r"\A>|(?<=\n)>|(?<=\n )>|(?<=\n  )>|(?<=\n   )>")
MAY_HEAD = re.compile(r"#(?<![^\n#]#) ")
HEADING_PREFIX = re.compile(r"^ {0,3}#{1,6} +| #{1,6}$", re.MULTILINE)
TABLE_ROW = re.compile(r"^ *\|.*", re.MULTILINE)
TABLE_RULE = re.compile(r"[ |:-]+")
BAR = re.compile(r" ?\| ?")
STRUCK_MARKDOWN = re.compile(r"~~(?![~\s])[^~]{1,2000}+~~")
# **12 months**, _fine_, `5,000`
EMPHASES = {
    mark: re.compile(
        rf"[{mark}](?<![{mark}]{{2}})(?P<more>[{mark}]{{0,2}}+)"
        rf"(?P<words>[^\s{mark}][^\n{mark}]*+)(?<! )[{mark}](?P=more)"
    )
    for mark in "_`*"
}
LONGEST_STRESS, SEPARATOR = 12, re.compile("[，。、]")
IN_NUMBER = re.compile(r"(?s)\d.?|[,.]\d")
# Chinese courts mask names with stars, as in 王**和李**. A masked name is followed by no quantity or term.
STRESSED_TERM = re.compile(
    r"[^，。、]{0,30}(?:[\d一二两三四五六七八九十百千万半][个か]?[年月日元円]|[刑役罪]|罚金|罰金|猶予)"
    r"|[\d,.一二两三四五六七八九十百千万壹貳參肆伍陸柒捌玖拾佰仟萬]+"
)
# A link's address, as plain text keeps it: the law <https://example.org>
ADDRESS = re.compile(r"<(?:https?://|tel:|mailto:)[^\s<>]*+>")
# [the law](https://example.org), a tagger's [12](DATE), a footnote's [3] or [^3], and a forum's [b]
LINK = re.compile(
    r"\[(?P<words>[^\[\]\n]{0,3000}+)\](?:\((?:https?:|[/#]|[A-Z]{3})[^()\s]*+\)|\{[.a-z][^{}]{0,80}+\})"
)
BRACKETED_CODE = re.compile(
    r"\[(?:s\][^\[]*+\[/s|(?<=[^\n]\[)(?:\^\w{1,12}|\d{1,2})"
    r"|/?(?:[biu]|url|size|color|font|quote|center)(?:=[^\[\]]*+)?)\]"
)
# A pair of any other code: [HL]words[/HL]
PAIRED_CODE = re.compile(
    r"\[\[?(?!s\])(?P<name>[a-zA-Z]{1,12})\]\]?(?P<words>[^][]{0,300}+)\[\[?/(?P=name)\]\]?"
)
# Most brackets open neither: [new version]
OPENS_CODE = re.compile(r"\[(?:[][\d^/a-zA-Z图圖画原]|תמונה\]|כך |[^\[\]\n]{0,3000}+\][({])")
# A number that a converter to Markdown took for a formula: $5,000$
FORMULA = re.compile(r"\$ ?(?P<words>\d[\d,.]{0,15}+) ?\$")
# What a search puts around the word that it found: 【懲役】, [[מאסר]], «罚金»
_PENALTY_WORD = "(?:有期)?徒刑|拘役|[罚罰]金|[缓緩]刑|懲役|禁錮|拘禁刑|(?:執行)?猶予"
HIGHLIGHTS = {
    opens[0]: re.compile(f"{re.escape(opens)}(?P<words>{_PENALTY_WORD}|{other}){re.escape(closes)}")
    for opens, closes, other in (
        ("【", "】", "מאסר"),
        ("[[", "]]", "[^][]{1,30}"),
        ("«", "»", "[א-ת]{2,12}"),
        ("==", "==", "[^=\\s][^=\\n]{0,30}"),
        ("{{", "}}", "[^{}]{1,30}"),
    )
}
# A wiki's bold: '''12'''
WIKI_BOLD = re.compile("'''(?P<words>[^'\\n]{0,300}+)'''")
# What Markdown's writers put before punctuation: 1\. and \(
ESCAPED_PUNCTUATION = re.compile(r"\\(?=[-.,()\[\]*_#+!>|~\n])")
# Each step of `strip_marks` needs one of these, or a bracket that opens a code.
MARK_SIGNS = frozenset(">~$<#|\\").union(*map(odd_signs, (*CODES, *HIGHLIGHTS, *EMPHASES))) - {*"[]"}


def strip_html(draft: Draft) -> None:
    if matches_at("<", TAG, draft.text):
        words = _outside_ascii(draft.text)
        draft.rewrite(_tag_edits(draft))
        draft.doubts += [MOSTLY_HIDDEN] if _outside_ascii(draft.text) < (1 - NEARLY_ALL) * words else []


def _outside_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def _tag_edits(draft: Draft) -> Iterator[Edit]:
    text = draft.text
    position = last_break = 0
    unclosed: set[str] = set()
    closed = cache(lambda: set(CLOSING_CAPITALS.findall(text)))
    marks_sentences = cache(
        lambda: _outside_ascii(SENTENCE.sub("", text)) < (1 - NEARLY_ALL) * _outside_ascii(text)
    )
    while tag := TAG.search(text, position):
        start, position = tag.span()
        name = "--" if tag["comment"] else (tag["name"] or tag["spaced"] or "span").lower()
        if PLACEHOLDER.fullmatch(tag[0]) and tag["name"] not in closed():
            continue
        if name == "s" and marks_sentences():
            name = "p"
        if name not in unclosed and _hides(tag, name):
            if end := _element_end(text, name, position):
                yield start, (position := end), ""
                continue
            unclosed.add(name)
            if name in STRUCK or "line-through" in tag[0]:
                draft.doubts.append(UNCLOSED_STRIKE)
        if closing := _short_element_end(tag, name):
            yield from ((start, position, ""), (*closing, ""))
            position = closing[1]
        elif (
            name in INLINE
            or name.endswith("span")
            or (name.startswith("w:") and name not in (*WORD_LINE_ENDS, *CELLS))
        ):
            yield start, position, ""
        elif name in CELLS:
            yield start, position, " "
        else:
            # </p><p> is one line break, but <br><br> two.
            yield start, position, "" if start == last_break and name != "br" else "\n"
            last_break = position


def _short_element_end(tag: re.Match[str], name: str) -> tuple[int, int] | None:
    """The closing tag of an unknown element that marks a few words within a line: <num>12</num>"""
    if name in BLOCKS or not (end := SHORT_CONTENT.match(tag.string, tag.end())):
        return None
    beside = (
        tag.string[max(0, tag.start() - 1) : tag.start()]
        + tag.string[end.end() : end.end() + 2].lstrip(" ")[:1]
    )
    return end.span("tag") if end["name"].lower() == name and beside.strip("<>\r\n\t ") else None


def _hides(tag: re.Match[str], name: str) -> bool:
    attributes = tag["attributes"] or ""
    if tag["closes"] or name in EMPTY or attributes.endswith("/"):
        return False
    if name == "sup":
        return bool(FOOTNOTE_CALL.match(tag.string, tag.end()))
    return name == "--" or name in HIDDEN or bool(attributes and HIDING_STYLE.search(attributes))


def _element_end(text: str, name: str, position: int) -> int | None:
    if name == "--":
        end = text.find("-->", position)
        return end + 3 if end >= 0 else None
    depth = 1
    for tag in re.compile(rf"<(/?){re.escape(name)}(?:\s[^<>]*+)?(?<!/)>", re.I).finditer(text, position):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return None


def strip_marks(draft: Draft, odd: Set[str]) -> None:
    """The markup of plain text: Markdown and its kin."""
    has_codes = "[" in odd and OPENS_CODE.search(draft.text)
    if not has_codes and MARK_SIGNS.isdisjoint(odd):
        return
    steps = len(draft.steps)
    if ">" in odd and matches_at(">", MAY_QUOTE, draft.text):
        draft.sub(QUOTE_PREFIX)
    if "~" in odd:
        draft.sub(STRUCK_MARKDOWN)
    if "$" in odd:
        _unwrap(draft, FORMULA.finditer(draft.text))
    if "<" in odd and matches_at("<", ADDRESS, draft.text):
        draft.sub(ADDRESS)
    if len(draft.steps) > steps:
        has_codes = "[" in odd and OPENS_CODE.search(draft.text)
    marks = len(draft.steps)
    if has_codes:
        _unwrap(draft, PAIRED_CODE.finditer(draft.text))
    strip_codes(draft, odd, bool(has_codes))
    for mark, highlight in HIGHLIGHTS.items():
        if has_codes if mark == "[" else mark in odd:
            _unwrap(draft, highlight.finditer(draft.text))
    if has_codes:
        _unwrap(draft, LINK.finditer(draft.text))
        draft.sub(BRACKETED_CODE)
    if "#" in odd and matches_at("#", MAY_HEAD, draft.text):
        draft.sub(HEADING_PREFIX)
    for mark, emphasis in EMPHASES.items():
        if mark in odd:
            stresses = list(emphasis.finditer(draft.text))
            # Stars mask names, and files have underscores, but only in a text that has no other markup.
            is_sure = mark == "`" or len(draft.steps) > marks or any(map(_fills_line, stresses))
            _unwrap(draft, (match for match in stresses if _is_stress(match, is_sure)))
    if len(draft.steps) > steps and "'''" in draft.text:
        _unwrap(draft, WIKI_BOLD.finditer(draft.text))
    if "|" in odd:
        draft.rewrite(edit for row in TABLE_ROW.finditer(draft.text) for edit in _table_edits(row))
    if "\\" in odd:
        draft.sub(ESCAPED_PUNCTUATION)


def _fills_line(match: re.Match[str]) -> bool:
    return bool(match["more"]) and not _beside(match).strip("\n")


def _beside(match: re.Match[str]) -> str:
    return (
        match.string[max(0, match.start() - 1) : match.start()] + match.string[match.end() : match.end() + 1]
    )


def _is_stress(match: re.Match[str], is_markdown: bool) -> bool:
    # A star within a number masks a digit: 2,*00
    around = (
        match.string[max(0, match.start() - 2) : match.start()],
        match.string[match.end() : match.end() + 2],
    )
    if not match["more"] and (IN_NUMBER.fullmatch(around[0][::-1]) or IN_NUMBER.fullmatch(around[1])):
        return False
    if HEBREW.search(match["words"]) or not any(map(str.isalnum, _beside(match))):
        return True
    if not match["more"]:
        return is_markdown and len(match["words"]) <= LONGEST_STRESS and not SEPARATOR.search(match["words"])
    return is_markdown or match[0][0] == "_" or bool(STRESSED_TERM.fullmatch(match["words"]))


def _unwrap(draft: Draft, matches: Iterator[re.Match[str]]) -> None:
    """Keep only the `words` of each match."""
    draft.rewrite(
        edit for m in matches for edit in ((m.start(), m.start("words"), ""), (m.end("words"), m.end(), ""))
    )


def _table_edits(row: re.Match[str]) -> Iterator[Edit]:
    if TABLE_RULE.fullmatch(row[0]):
        yield *row.span(), ""
        return
    for bar in BAR.finditer(row.string, *row.span()):
        yield *bar.span(), "" if bar.start() == row.start() or bar.end() == row.end() else " "
