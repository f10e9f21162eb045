"""What the formats of word processors share."""

import re
from zipfile import ZipFile

from lxml import etree

from lawpipes.io.limits import MAX_UNPACKED_SIZE, limit_tags, read_limited

OPENING_LENGTH = 1_000
# Word sets a reading over kanji as an equation, which has no stored result:
# EQ \o\ad(\s\up 9(きんこ),禁錮) is 禁錮, "imprisonment without work".
RUBY_FIELD = re.compile(r"\s*EQ\b.{0,200}?\\o ?(?:\\a[a-z] ?)?\(.{0,200}\)[,;](.{1,200})\)\s*", re.IGNORECASE)


def field_text(instruction: str) -> str:
    """What a field's instruction itself shows."""
    found = RUBY_FIELD.fullmatch(instruction)
    return found[1] if found else ""


def with_header(body: str, headers: list[str]) -> str:
    """Some courts print the case's number only in the page's header."""
    header = max(map(str.strip, headers), key=len, default="")
    is_repeated = all(number in body[:OPENING_LENGTH] for number in re.findall(r"\d{2,}", header))
    return body if is_repeated else f"{header}\n{body}"


def part_bytes(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as stream:
        return read_limited(stream, MAX_UNPACKED_SIZE, "the unpacked document")


def xml_part(archive: ZipFile, name: str | None) -> etree._Element:
    return parse_xml(part_bytes(archive, name)) if name in archive.NameToInfo else etree.Element("absent")


def parse_xml(xml: bytes) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return etree.fromstring(limit_tags(xml), parser)


def attribute(element: etree._Element | None, name: str = "val") -> str | None:
    """Whatever its namespace, which differs between versions of a format."""
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if key.endswith("}" + name)), None)


def local_name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2]
