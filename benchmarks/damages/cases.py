"""A judgment that is about to be damaged, and the steps that many kinds of damage share."""

import re
import textwrap
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

# "imprisonment", "fine", "suspended"
PENALTY = re.compile("מאסר|קנס|懲役|[罰罚]金|有期徒刑|[缓緩]刑|猶予")
QUANTITY = re.compile(r"\d[\d,]*\d|\d|[一二两三四五六七八九十壹貳參肆伍陸柒捌玖拾]+(?=[年月个万千萬仟])")


class Case(NamedTuple):
    text: str
    lang: str
    random: Random
    other: str  # another judgment

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def paragraphs(self) -> list[str]:
        """Chinese corpora have few line breaks, so a sentence stands for a paragraph."""
        lines = self.lines if self.lang in ("he", "ja") else re.split("(?<=[。：])|\n", self.text)
        return [line for line in lines if line.strip()]

    @property
    def pages(self) -> list[str]:
        lines = self.wrapped()
        return ["\n".join(lines[at : at + 24]) for at in range(0, len(lines), 24)]

    def between_lines(self, extra: Callable[[str], str], rate: float) -> str:
        """Some lines are followed by one more."""
        return "\n".join(f"{x}\n{extra(x)}" if self.random.random() < rate else x for x in self.wrapped())

    def each_line(self, *forms: str) -> str:
        """In one of the `forms`, which have a place for the `line` and its number `n`."""
        form = self.random.choice(forms)
        return "\n".join(form.format(line=line, n=n) for n, line in enumerate(self.wrapped(), 1))

    def wrapped(self, width: int | None = None) -> list[str]:
        """As on a page. Japanese judgments come wrapped, and keep their lines unless a width is given."""
        if self.lang == "he":
            width = width or self.random.randint(60, 100)
            options = {"break_on_hyphens": False, "break_long_words": False}
            return [row for line in self.lines for row in textwrap.wrap(line, width, **options)]  # type: ignore[arg-type]
        return folded(self.lines, width or (45 if self.lang == "ja" else self.random.randint(26, 40)))

    def sprinkled(self, marks: Sequence[str], rate: float) -> str:
        return "".join(c + self.random.choice(marks) if self.random.random() < rate else c for c in self.text)

    def swapped(self, forms: dict[str, str], rate: float = 1) -> str:
        return "".join(forms[c] if c in forms and self.random.random() < rate else c for c in self.text)

    def paged(self, between: Callable[[int, int], str]) -> str:
        lines, height = self.wrapped(), self.random.randint(6, 30)
        pages = ["\n".join(lines[at : at + height]) for at in range(0, len(lines), height)]
        return "".join(page + between(number, len(pages)) for number, page in enumerate(pages, 1))

    def around_quantities(self, marked: Callable[[str], str]) -> str:
        return QUANTITY.sub(lambda m: marked(m[0]) if self.random.random() < 0.5 else m[0], self.text)

    def around_penalties(self, *forms: str) -> str:
        form = self.random.choice(forms)
        return PENALTY.sub(lambda m: form.format(m[0]) if self.random.random() < 0.4 else m[0], self.text)


Damage = Callable[[Case], str]


def folded(lines: Sequence[str], width: int) -> list[str]:
    return [line[at : at + width] for line in lines for at in range(0, len(line), width)]


def in_hebrew(damage: Damage) -> Damage:
    return lambda case: damage(case) if case.lang == "he" else case.text
