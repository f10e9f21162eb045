"""The text of a .docx file, with its tables and automatic list numbers.

python-docx gives no list numbers and skips text in tracked insertions and smart tags; docx2python has no
Hebrew or Japanese numbering. So this reads the XML.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from zipfile import ZipFile

from lxml import etree

from lawpipes.io.limits import MAX_UNPACKED_SIZE, ReadError, limit_tags, read_limited
from lawpipes.io.list_numbers import spell

BODY = "word/document.xml"
HEADERS = ("word/header1.xml", "word/header2.xml", "word/header3.xml")  # even, odd and first pages
CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked deletions, readings over kanji, and the second copy of each text box.
NOT_SHOWN = ("{*}del", "{*}moveFrom", "{*}rt", "{*}Fallback")
OPENING_LENGTH = 1_000
LEVELS = 9


def word_text(archive: ZipFile) -> str:
    if BODY not in archive.namelist():
        raise ReadError("this is no Word document; save it as .docx")
    lists = Lists(archive)
    header = max((_text(_part(archive, name), lists).strip() for name in HEADERS), key=len)
    body = _text(_part(archive, BODY), lists)
    # Some courts print the case's number only in the page's header.
    is_repeated = all(number in body[:OPENING_LENGTH] for number in re.findall(r"\d{2,}", header))
    return body if is_repeated else f"{header}\n{body}"


def _text(part: etree._Element, lists: "Lists") -> str:
    etree.strip_elements(part, *NOT_SHOWN)
    for hidden in list(part.iter("{*}vanish")):
        if (run := hidden.getparent().getparent()).tag.endswith("}r") and _attribute(hidden) not in (
            "0",
            "false",
        ):
            run[:] = run[:1]  # its settings alone
    return "\n".join(
        lists.next_number(paragraph) + "".join(_runs(paragraph)) for paragraph in part.iter("{*}p")
    )


def _part(archive: ZipFile, name: str) -> etree._Element:
    if name not in archive.namelist():
        return etree.Element("absent")
    with archive.open(name) as stream:
        xml = read_limited(stream, MAX_UNPACKED_SIZE, "the unpacked Word file")
    return etree.fromstring(limit_tags(xml), etree.XMLParser(resolve_entities=False))


def _runs(paragraph: etree._Element) -> Iterator[str]:
    for element in paragraph.iter("{*}t", *(f"{{*}}{name}" for name in CHARACTERS)):
        is_tab_stop = element.getparent().tag.endswith("}tabs")
        # A text box nests its own paragraphs, which get their own turn.
        if not is_tab_stop and next(element.iterancestors("{*}p")) is paragraph:
            yield element.text or CHARACTERS.get(element.tag.rpartition("}")[2], "")


def _attribute(element: etree._Element | None, name: str = "val") -> str | None:
    """Whatever its namespace, which differs in strict OOXML."""
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if key.endswith("}" + name)), None)


def _setting(element: etree._Element, *path: str) -> str | None:
    return _attribute(element.find("/".join(f"{{*}}{name}" for name in path)))


@dataclass(frozen=True)
class Level:
    start: int = 1
    style: str = "none"
    template: str = ""  # "%1.%2" joins the counts of the first two levels


class Lists:
    """Counts list items as Word does. Lists with one definition share a count, until one restarts it."""

    def __init__(self, archive: ZipFile) -> None:
        numbering = _part(archive, "word/numbering.xml")
        self.lists = {_attribute(item, "numId"): item for item in numbering.iterfind("{*}num")}
        self.definitions = {
            _attribute(item, "abstractNumId"): item for item in numbering.iterfind("{*}abstractNum")
        }
        styles = _part(archive, "word/styles.xml").iterfind("{*}style") if self.lists else ()
        self.styles = {_attribute(style, "styleId"): style for style in styles}
        self.levels: dict[str | None, dict[int, Level]] = {}
        self.counts: dict[str | None, dict[int, int]] = {}

    def next_number(self, paragraph: etree._Element) -> str:
        list_id = self._inherited(paragraph, "numId") if self.lists else None
        if list_id not in self.lists:
            return ""
        definition_id = _setting(self.lists[list_id], "abstractNumId")
        counts = self.counts.setdefault(definition_id, {})
        if list_id not in self.levels:
            self.levels[list_id] = self._open(self.lists[list_id], definition_id, counts)
        levels, depth = self.levels[list_id], int(self._inherited(paragraph, "ilvl") or 0)
        level = levels.get(depth, Level())
        counts[depth] = counts.get(depth, level.start - 1) + 1
        for deeper in range(depth + 1, LEVELS):
            counts.pop(deeper, None)
        if level.style == "bullet":
            return "•\t"
        number = level.template
        for index, outer in levels.items():
            number = number.replace(f"%{index + 1}", spell(counts.get(index, outer.start), outer.style))
        return number and f"{number}\t"

    def _inherited(self, paragraph: etree._Element, name: str) -> str | None:
        """A list setting of the paragraph, or of the nearest style that has it."""
        value, style_id = _setting(paragraph, "pPr", "numPr", name), _setting(paragraph, "pPr", "pStyle")
        seen = set()
        while value is None and style_id in self.styles and style_id not in seen:
            seen.add(style_id)
            style = self.styles[style_id]
            value, style_id = _setting(style, "pPr", "numPr", name), _setting(style, "basedOn")
        return value

    def _open(
        self, item: etree._Element, definition_id: str | None, counts: dict[int, int]
    ) -> dict[int, Level]:
        """The levels of a list on its first use, when its restarts take effect."""
        definition = self.definitions.get(definition_id, item)
        levels = {
            int(_attribute(level, "ilvl") or 0): Level(
                int(_setting(level, "start") or 1),
                _setting(level, "numFmt") or "decimal",
                _setting(level, "lvlText") or "",
            )
            for level in (*definition.iter("{*}lvl"), *item.iter("{*}lvl"))
        }
        for override in item.iterfind("{*}lvlOverride"):
            depth, start = int(_attribute(override, "ilvl") or 0), _setting(override, "startOverride")
            if start and depth in levels:
                levels[depth] = replace(levels[depth], start=int(start))
                counts.pop(depth, None)
        return levels
