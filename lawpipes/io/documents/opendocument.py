"""The text of an .odt file, with its tables and automatic list numbers."""

from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from lawpipes.io.documents.list_numbers import spell
from lawpipes.io.documents.office import attribute, local_name, with_header, xml_part
from lawpipes.io.limits import ReadError

# Tracked deletions, comments, footnotes, readings over kanji, a picture's description, a list number's copy.
NOT_SHOWN = frozenset(
    ["tracked-changes", "annotation", "note", "ruby-text", "title", "desc", "number", "binary-data"]
)
CHARACTERS = {"tab": "\t", "line-break": "\n", "s": " "}
PARAGRAPHS = ("p", "h")
# A numbering is named by its first signs.
LIST_STYLES = {
    **{"": "none", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"},
    **{"א": "hebrew2", "一": "chineseCounting", "１": "decimalFullWidth", "①": "decimalEnclosedCircle"},
    **{"ア": "aiueoFullWidth", "イ": "irohaFullWidth"},
}
LEVELS = 10


def opendocument_text(archive: ZipFile) -> str:
    if any(True for _ in xml_part(archive, "META-INF/manifest.xml").iter("{*}encryption-data")):
        raise ReadError("the document is locked with a password")
    content, styles = xml_part(archive, "content.xml"), xml_part(archive, "styles.xml")
    if (body := content.find("{*}body/{*}text")) is None:
        raise ReadError("this is no text document; save it as .odt or .docx")
    writer = _Writer(styles, content)
    return with_header(writer.text(body), list(map(writer.text, styles.iter("{*}header", "{*}header-first"))))


class _Writer:
    def __init__(self, *parts: etree._Element) -> None:
        self.styles = {attribute(style, "name"): style for part in parts for style in part.iter("{*}style")}
        self.lists = {
            attribute(style, "name"): style for part in parts for style in part.iter("{*}list-style")
        }
        self.counts: dict[str | None, list[int | None]] = {}
        self.hides: dict[str | None, bool | None] = {None: None}

    def text(self, element: etree._Element) -> str:
        return "".join(self._pieces(element, False, None, 0)).rstrip("\n")

    def _hides(self, name: str | None) -> bool | None:
        """None where the style leaves it to the text around."""
        if name not in self.hides:
            self.hides[name] = None
            if (style := self.styles.get(name)) is not None:
                settings = style.find("{*}text-properties")
                strike, display = (
                    attribute(settings, "text-line-through-style"),
                    attribute(settings, "display"),
                )
                own = display == "none" or (strike and strike != "none")
                self.hides[name] = (
                    bool(own) if strike or display else self._hides(attribute(style, "parent-style-name"))
                )
        return self.hides[name]

    def _pieces(
        self, element: etree._Element, is_hidden: bool, numbering: str | None, depth: int
    ) -> Iterator[str]:
        name, style = local_name(element), attribute(element, "style-name")
        if (
            name in NOT_SHOWN
            or attribute(element, "display") == "none"
            or attribute(element, "is-hidden") == "true"
        ):
            return
        if name == "list":
            numbering, depth = style or numbering, depth + 1
            continues = (
                attribute(element, "continue-list") or attribute(element, "continue-numbering") == "true"
            )
            if depth == 1 and not continues:
                self.counts.pop(numbering, None)
        elif name == "list-item":
            yield self._next_number(element, numbering, min(depth, LEVELS))
        elif (hides := self._hides(style)) is not None:
            is_hidden = hides
        if not is_hidden:
            yield CHARACTERS.get(name) or _inline(element.text)
        for child in element:
            yield from self._pieces(child, is_hidden, numbering, depth)
            if not is_hidden:
                yield _inline(child.tail)
        if name in PARAGRAPHS:
            yield "\n"

    def _next_number(self, item: etree._Element, numbering: str | None, depth: int) -> str:
        levels = {attribute(level, "level"): level for level in self.lists.get(numbering, ())}
        level = levels.get(str(depth))
        if level is None or not len(item) or local_name(item[0]) not in PARAGRAPHS:
            return ""
        if local_name(level) != "list-level-style-number":
            return "•\t"
        counts = self.counts.setdefault(numbering, [None] * (LEVELS + 1))
        last, first = counts[depth], int(attribute(level, "start-value") or 1)
        counts[depth:] = [int(attribute(item, "start-value") or (first if last is None else last + 1))]
        counts += [None] * (LEVELS - depth)
        shown = range(max(1, depth + 1 - int(attribute(level, "display-levels") or 1)), depth + 1)
        styles = {at: (attribute(levels.get(str(at)), "num-format") or "")[:1] for at in shown}
        number = ".".join(spell(counts[at] or 1, LIST_STYLES.get(styles[at], "decimal")) for at in shown)
        return (
            number
            and f"{attribute(level, 'num-prefix') or ''}{number}{attribute(level, 'num-suffix') or ''}\t"
        )


def _inline(text: str | None) -> str:
    """A line break in the XML is only its indentation."""
    return "" if not text or (text.isspace() and "\n" in text) else text.replace("\n", " ")
