"""The text that a browser shows of a page.

It follows the parser's events and builds no tree, since old pages leave thousands of tags unclosed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from email import message_from_bytes
from typing import NamedTuple

from lxml import etree

from lawpipes.io.documents.list_numbers import spell
from lawpipes.io.encodings import decode
from lawpipes.io.limits import ReadError, limit_tags

# A line that runs on, in a web archive. Python reads it only without padding, and with a line feed.
SOFT_BREAK = re.compile(rb"=(?:[ \t]++(?:\r\n?|\n)|\r(?!\n))")
TRANSFER = "Content-Transfer-Encoding"
BLOCKS = frozenset(
    [
        "address",
        "article",
        "aside",
        "blockquote",
        "body",
        "br",
        "caption",
        "center",
        "dd",
        "details",
        "div",
        "dl",
        "dt",
        "fieldset",
        "figcaption",
        "figure",
        "footer",
        "form",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "header",
        "hr",
        "legend",
        "li",
        "main",
        "nav",
        "ol",
        "p",
        "pre",
        "section",
        "summary",
        "table",
        "td",
        "textarea",
        "th",
        "tr",
        "ul",
    ]
)
# Code, struck text, readings over kanji, and Word's settings.
NOT_SHOWN = frozenset(
    ["script", "style", "title", "template", "noscript", "select", "del", "s", "strike", "rt", "rp", "xml"]
)
PREFORMATTED = frozenset({"pre", "textarea", "xmp"})
HIDING = re.compile(
    r"(?<![\w-])(?:display ?: ?none|visibility ?: ?hidden|mso-hide ?: ?all"
    r"|text-decoration(?:-line)? ?:[\w ]{0,40}line-through)"
)
KEEPING_SPACE = re.compile(r"white-space ?: ?(?:pre|break-spaces)")
# What holds only in print or on a telephone is left out, with the comments.
STYLE_ASIDE = re.compile(r"/\*.*?(?:\*/|$)|<!--|-->|@(?:import|charset)[^;]*", re.DOTALL)
STYLE_PIECE = re.compile(r"([^{}]*)([{}]|$)")
SPACES = re.compile(r"[ \t\r\n\f]+")
LIST_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
CHARSET = re.compile(
    rb"""<(?:meta|\?xml)[^<>]{0,200}?(?:charset|encoding) ?= ?["']?([\w-]{1,30})""", re.IGNORECASE
)
DECLARATION_SIZE = 8192
MAX_CLASSES = 20  # of one element


def declared_encoding(data: bytes) -> str | None:
    found = CHARSET.search(data, 0, DECLARATION_SIZE)
    return found[1].decode() if found else None


def html_text(html: str) -> str:
    parser = etree.HTMLParser(target=_Browser(), encoding="utf-8", huge_tree=True)
    parser.feed(limit_tags(html.encode()) or b" ")
    return str(parser.close())


def web_archive_text(data: bytes, encoding: str | None) -> str:
    """An .mht file holds a page, then its frames, style sheets and pictures."""
    pages, styles = [], []
    for part in message_from_bytes(SOFT_BREAK.sub(b"=\n", data)).walk():
        if TRANSFER in part:
            part.replace_header(TRANSFER, str(part[TRANSFER]).strip())
        content = part.get_payload(decode=True) if part.get_content_maintype() == "text" else None
        if isinstance(content, bytes) and part.get_content_subtype() == "html":
            pages.append(decode(content, encoding, part.get_content_charset() or declared_encoding(content)))
        elif isinstance(content, bytes) and part.get_content_subtype() == "css":
            styles.append(f"<style>{content.decode(errors='replace')}</style>")
    if not pages:
        raise ReadError("the web archive holds no page")
    style = "".join(styles)
    return max((html_text(style + page) for page in pages), key=len)


@dataclass
class _List:
    style: str
    number: int


class _State(NamedTuple):
    is_hidden: bool = False
    keeps_space: bool = False
    list: _List | None = None
    tag: str = ""


class _Browser:
    def __init__(self) -> None:
        self.states = [_State()]
        self.lines: list[list[str]] = [[]]
        self.marker = ""  # a list item's number, which waits for its text
        self.sheet: list[str] = []
        self.rules: dict[str, str] = {}  # by selectors such as .old, span.old and #old

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        is_hidden, keeps_space, items, _ = self.states[-1]
        style = self._style(tag, attributes) if attributes else ""
        # A page may hide its whole body until a script has run.
        is_hidden |= tag in NOT_SHOWN or (
            tag != "body" and ("hidden" in attributes or bool(HIDING.search(style)))
        )
        keeps_space |= tag in PREFORMATTED or bool(KEEPING_SPACE.search(style))
        if tag in ("ol", "ul"):
            kind = LIST_STYLES.get(attributes.get("type", ""), "decimal")
            items = _List(kind, _number(attributes.get("start"), 1)) if tag == "ol" else None
        if not is_hidden and tag in BLOCKS:
            self._end_line()
            if tag == "li" and items:
                number = _number(attributes.get("value"), items.number)
                self.marker, items.number = f"{spell(number, items.style)}. ", number + 1
        self.states.append(_State(is_hidden, keeps_space, items, tag))

    def _style(self, tag: str, attributes: Mapping[str, str]) -> str:
        own = " ".join(attributes.get("style", "").lower().split())
        if not self.rules or "display" in own:
            return own
        names = [f".{name}" for name in attributes.get("class", "").split()[:MAX_CLASSES]]
        names.append(f"#{attributes.get('id')}")
        return ";".join([own, *(self.rules.get(owner + name, "") for name in names for owner in ("", tag))])

    def end(self, tag: str) -> None:
        state = self.states.pop() if len(self.states) > 1 else self.states[0]
        if tag == "style":
            self._read_sheet()
        elif tag in BLOCKS and not state.is_hidden:
            self._end_line()

    def _read_sheet(self) -> None:
        sheet, self.sheet = " ".join(STYLE_ASIDE.sub("", "".join(self.sheet)).split()), []
        selectors: list[str] = []
        for text, brace in STYLE_PIECE.findall(sheet):
            if brace == "{":
                selectors.append(text)
            elif selectors and (selector := selectors.pop()) and not selectors:
                style = text.lower()
                effects = (found[0] for effect in (HIDING, KEEPING_SPACE) if (found := effect.search(style)))
                if (effect := ";".join(effects)) or "display" in style:
                    self.rules |= dict.fromkeys(map(str.strip, selector.split(",")), effect)

    def data(self, text: str) -> None:
        state = self.states[-1]
        if state.tag == "style":
            self.sheet.append(text)
        elif not state.is_hidden:
            line = self.lines[-1]
            if not state.keeps_space:
                text = SPACES.sub(" ", text)
                text = text.lstrip(" ") if not line or line[-1].endswith(" ") else text
            if text:
                line.append(self.marker + text)
                self.marker = ""

    def _end_line(self) -> None:
        if self.lines[-1]:
            self.lines.append([])

    def close(self) -> str:
        lines = ("".join(line).replace("\xa0", " ").rstrip() for line in self.lines)
        return "\n".join(filter(None, lines))


def _number(value: str | None, default: int) -> int:
    return int(value) if value and value.isdecimal() and len(value) < 10 else default
