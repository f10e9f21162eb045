"""What a Word file's styles and list definitions do to its text: they hide it, and they number it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from lxml import etree

from lawpipes.io.documents.list_numbers import spell
from lawpipes.io.documents.office import attribute

HIDING = ("{*}vanish", "{*}strike", "{*}dstrike")
OFF = ("0", "false", "off")
LEVELS = 9
NO_LIST = "0"
MAX_LINEAGE = 20  # styles may be based on one another in a ring


def setting(element: etree._Element, *path: str) -> str | None:
    for name in path:  # several times quicker than `find`
        if (element := next(element.iterchildren("{*}" + name), None)) is None:
            return None
    return attribute(element)


class Styles:
    def __init__(self, part: etree._Element) -> None:
        self.styles = {attribute(style, "styleId"): style for style in part.iter("{*}style")}
        self.can_hide = any(True for _ in part.iter(*HIDING))
        self.list_setting = cache(self._list_setting)

    def _list_setting(self, style: str | None, name: str) -> str | None:
        return next(filter(None, (setting(each, "pPr", "numPr", name) for each in self.lineage(style))), None)

    def lineage(self, name: str | None) -> list[etree._Element]:
        """A style, and those that it is based on."""
        found: list[etree._Element] = []
        while name and name in self.styles and len(found) < MAX_LINEAGE:
            found.append(self.styles[name])
            name = setting(found[-1], "basedOn")
        return found

    def hides(self, run: etree._Element, paragraph: etree._Element) -> bool:
        """The run's own setting comes first, then its style's, then its paragraph's style's."""
        owners = [run]
        if self.can_hide:
            owners += self.lineage(setting(run, "rPr", "rStyle")) + self.lineage(
                setting(paragraph, "pPr", "pStyle")
            )
        switches = {
            switch.tag: attribute(switch) not in OFF
            for owner in reversed(owners)
            for settings in owner.iterchildren("{*}rPr")
            for switch in settings.iterchildren(*HIDING)
        }
        return any(switches.values())


@dataclass(frozen=True)
class Level:
    start: int = 1
    style: str = "none"
    template: str = ""  # "%1.%2" joins the counts of the first two levels


class Lists:
    """Counts list items as Word does. Lists with one definition share a count, until one restarts it."""

    def __init__(self, numbering: Callable[[], etree._Element], styles: Styles) -> None:
        self.numbering = cache(numbering)  # a template's unused lists may be larger than the text
        self.styles = styles
        self.levels: dict[str | None, dict[int, Level]] = {}
        self.counts: dict[str | None, dict[int, int]] = {}

    @cached_property
    def lists(self) -> dict[str | None, etree._Element]:
        return {attribute(item, "numId"): item for item in self.numbering().iterfind("{*}num")}

    @cached_property
    def definitions(self) -> dict[str | None, etree._Element]:
        return {
            attribute(item, "abstractNumId"): item for item in self.numbering().iterfind("{*}abstractNum")
        }

    def next_number(self, paragraph: etree._Element) -> str:
        list_id = self._inherited(paragraph, "numId")
        if list_id in (None, NO_LIST) or list_id not in self.lists:
            return ""
        definition_id = setting(self.lists[list_id], "abstractNumId")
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
        own = setting(paragraph, "pPr", "numPr", name)
        return own or self.styles.list_setting(setting(paragraph, "pPr", "pStyle"), name)

    def _open(
        self, item: etree._Element, definition_id: str | None, counts: dict[int, int]
    ) -> dict[int, Level]:
        """The levels of a list on its first use, when its restarts take effect."""
        definition = self.definitions.get(definition_id, item)
        levels = {
            int(attribute(level, "ilvl") or 0): Level(
                int(setting(level, "start") or 1),
                setting(level, "numFmt") or "decimal",
                setting(level, "lvlText") or "",
            )
            for level in (*definition.iter("{*}lvl"), *item.iter("{*}lvl"))
        }
        for override in item.iterfind("{*}lvlOverride"):
            depth, start = int(attribute(override, "ilvl") or 0), setting(override, "startOverride")
            if start and depth in levels:
                levels[depth] = replace(levels[depth], start=int(start))
                counts.pop(depth, None)
        return levels
