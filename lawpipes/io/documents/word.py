"""The text of a .docx file, with its tables and automatic list numbers.

python-docx gives no list numbers and skips text in tracked insertions and smart tags; docx2python has no
Hebrew or Japanese numbering. So this reads the XML.
"""

import posixpath
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from lawpipes.io.documents.office import (
    attribute,
    field_text,
    local_name,
    parse_xml,
    part_bytes,
    with_header,
    xml_part,
)
from lawpipes.io.documents.word_styles import HIDING, Lists, Styles
from lawpipes.io.limits import ReadError, limit_length

USUAL_BODY = "word/document.xml"
USUAL_HEADERS = ("word/header1.xml", "word/header2.xml", "word/header3.xml")  # even, odd and first pages
MAX_HEADERS = 9
CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
CONTENT = tuple(f"{{*}}{name}" for name in ("t", "instrText", "fldChar", "fldSimple", *CHARACTERS))
# Tracked deletions, formatting before a tracked change, readings over kanji, a text box's second copy.
NOT_SHOWN = ("{*}del", "{*}moveFrom", "{*}rPrChange", "{*}pPrChange", "{*}rt", "{*}Fallback")
TAB_STOPS = "{*}tabs"  # whose tag is that of a tab
# Word 2003's XML keeps these in the body.
NOT_SHOWN_INLINE = ("{*}delText", "{*}footnote", "{*}endnote", "{*}ftr", "{*}hdr")

# The text of a file within the file, from its bytes and its name.
Embedded = Callable[[bytes, str], str]


class Link(NamedTuple):
    kind: str
    part: str


def word_text(archive: ZipFile, embedded: Embedded) -> str:
    main = _linked(_links(archive, ""), "officeDocument", USUAL_BODY)
    body = xml_part(archive, main)
    if local_name(body) in ("absent", "presentation", "workbook"):
        raise ReadError("this is no Word document; save it as .docx")
    links = _links(archive, main)
    styles = Styles(xml_part(archive, _linked(links, "styles", "word/styles.xml")))
    lists = Lists(lambda: xml_part(archive, _linked(links, "numbering", "word/numbering.xml")), styles)
    chunks = {key: link.part for key, link in links.items() if link.kind.lower() == "afchunk"}

    def chunk_text(key: str | None) -> str:
        """Each part is read once, however often it is linked."""
        part = chunks.pop(key, None)
        return embedded(part_bytes(archive, part), part) if part else ""

    names = [link.part for link in links.values() if link.kind == "header"][:MAX_HEADERS] or USUAL_HEADERS
    headers = [_text(xml_part(archive, name), styles, lists, chunk_text) for name in names]
    return with_header(_text(body, styles, lists, chunk_text), headers)


def word_xml_text(xml: bytes) -> str:
    """A Word document saved as one XML file, often under the name .doc."""
    root = parse_xml(xml)
    absent = etree.Element("absent")
    body, numbering = (next(root.iter(name), absent) for name in ("{*}body", "{*}numbering"))
    styles = Styles(next(root.iter("{*}styles"), absent))
    return _text(body, styles, Lists(lambda: numbering, styles), lambda key: "")


def _links(archive: ZipFile, part: str) -> dict[str | None, Link]:
    folder, name = posixpath.split(part)
    return {
        link.get("Id"): Link(
            link.get("Type", "").rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", "")))).lstrip("/"),
        )
        for link in xml_part(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
    }


def _linked(links: dict[str | None, Link], kind: str, usual: str) -> str:
    return next((link.part for link in links.values() if link.kind == kind), usual)


def _text(part: etree._Element, styles: Styles, lists: Lists, chunk_text: Callable[[str | None], str]) -> str:
    # A paragraph whose end is deleted runs on into the next.
    marks = (mark for mark in part.iter("{*}del", "{*}moveFrom") if local_name(mark.getparent()) == "rPr")
    joined = {next(mark.iterancestors("{*}p"), None) for mark in marks}
    etree.strip_elements(part, *NOT_SHOWN, *NOT_SHOWN_INLINE, TAB_STOPS)
    switched = (switch.getparent().getparent() for switch in part.iter(*HIDING))
    for run in list(part.iter("{*}r") if styles.can_hide else switched):
        if local_name(run) == "r" and styles.hides(run, next(run.iterancestors("{*}p"), run)):
            etree.strip_elements(run, "{*}t", "{*}instrText", *(f"{{*}}{name}" for name in CHARACTERS))
    pieces, length = [], 0
    items = list(part.iter("{*}p", "{*}altChunk"))
    for item in items:  # a text box nests its own paragraphs, which get their own turn
        if next(item.iterancestors("{*}p"), None) is not None:
            item.getparent().remove(item)
    for item in items:
        if local_name(item) == "altChunk":
            pieces += [chunk_text(attribute(item, "id")).strip("\n"), "\n"]
            limit_length(length := length + len(pieces[-2]))
        elif item in joined:
            pieces += _runs(item)
        else:
            pieces += [lists.next_number(item), *_runs(item), "\n"]
    return "".join(pieces).removesuffix("\n")


def _runs(paragraph: etree._Element) -> Iterator[str]:
    instruction = ""
    for element in paragraph.iter(*CONTENT):
        match local_name(element):
            case "t":
                yield element.text or ""
            case "instrText":
                instruction += element.text or ""
            case "fldChar":
                yield field_text(instruction)
                instruction = ""
            case "fldSimple":
                yield field_text(attribute(element, "instr") or "")
            case name:
                yield CHARACTERS[name]
