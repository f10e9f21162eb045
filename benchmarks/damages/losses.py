"""Damage that takes words away, so that a doubt may be all there is to give."""

import re

from benchmarks.damages.cases import QUANTITY, Case, Damage, in_hebrew

DIGITS = re.compile(r"(\d[\d,.]*\d|\d)")


def _cut(case: Case, least: float = 0.05) -> str:
    return case.text[: int(len(case.text) * case.random.uniform(least, 1))]


def _numbered_pages(case: Case) -> list[str]:
    text = re.sub(r"(?m)^- \d+ -$\n?\f?", "", case.text)
    return case._replace(text=text).paged("\n- {} -\n\0".format).split("\0")[:-1]


def _page_lost(case: Case) -> str:
    pages = _numbered_pages(case)
    if len(pages) > 1:
        del pages[case.random.randrange(len(pages))]
    return "".join(pages)


def _anonymised(case: Case) -> str:
    """An anonymiser takes some lengths and sums for dates and numbers."""
    mark = case.random.choice(("[DATE]", "<DATE_TIME>", "███", "XX"))
    return QUANTITY.sub(lambda m: mark if case.random.random() < 0.15 else m[0], case.text)


def _digits_apart(case: Case) -> str:
    """Digits are set in another font, which an extractor reads after the rest of the line."""
    return "\n".join(" ".join([DIGITS.sub(" ", line), *DIGITS.findall(line)]) for line in case.wrapped())


LOSSES: dict[str, Damage] = {
    "digits at line ends": _digits_apart,
    "runs in visual order": in_hebrew(
        lambda c: "\n".join(" ".join(map(str.strip, DIGITS.split(line)[::-1])) for line in c.wrapped())
    ),
    "line starts clipped": lambda c: "\n".join(line[1:] for line in c.wrapped()),
    "page lost": _page_lost,
    "pages backwards": lambda c: "".join(reversed(_numbered_pages(c))),
    "lines lost": lambda c: "\n".join(line for line in c.wrapped() if c.random.random() > 0.03),
    "every other page": lambda c: "\n".join(c.pages[c.random.randrange(min(2, len(c.pages))) :: 2]),
    "short paragraphs lost": lambda c: "\n".join(
        text for text in c.paragraphs if len(text.strip()) > (40 if c.lang == "he" else 15)
    ),
    "cells cut at 255": lambda c: "\n".join(text[:255] for text in c.paragraphs),
    "thin strokes lost": lambda c: c.swapped(dict.fromkeys("1１一יו", ""), 0.1),
    "digits zeroed": lambda c: re.sub(r"\d", "0", c.text),
    "characters dropped": lambda c: c.swapped(dict.fromkeys(c.text, ""), 0.005),
    "masked digits": lambda c: c.swapped(
        dict.fromkeys("0123456789０１２３４５６７８９一二三四五六七八九", "*"), 0.1
    ),
    "middle left out": lambda c: c.text[: len(c.text) // 6] + "\n[...]\n" + c.text[-len(c.text) // 8 :],
    "lost characters": lambda c: c.swapped(dict.fromkeys(c.text, c.random.choice("\ufffd\ufffd?")), 0.01),
    "cut short": _cut,
    "cut near the end": lambda c: _cut(c, 0.85),
    "start lost": lambda c: c.text[int(len(c.text) * c.random.uniform(0, 0.5)) :],
    "most of the start lost": lambda c: c.text[int(len(c.text) * c.random.uniform(0.6, 0.97)) :],
    "commas removed": lambda c: re.sub("[,，\n]", " ", c.text).replace('"', ""),
    "no punctuation": lambda c: re.sub(r"[,.](?!\d)|[，。、：；:;]", " ", c.text),
    "no spaces": lambda c: re.sub(r"\s", "", c.text),
    "private characters": lambda c: c.swapped(dict.fromkeys("0126一二三六壹貳參陸１２６", "\ue000"), 0.1),
    "anonymised numbers": _anonymised,
    "line ends clipped": lambda c: "\n".join(
        line[: -c.random.randint(1, 2)] if len(line) > (55 if c.lang == "he" else 24) else line
        for line in c.wrapped()
    ),
    "paragraphs shortened": lambda c: "\n".join(
        f"{text[:117]}..." if len(text) > 120 else text for text in c.paragraphs
    ),
}
