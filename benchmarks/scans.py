"""Prison terms from printed and from scanned judgments: python -m benchmarks.scans CORPUS...

A reading is right if every defendant's `prison_months` is the labelled one. A scan holds the first page and
the pages of the order, unless --whole is given.
"""

import argparse
import os
import random
from bisect import bisect
from collections import Counter
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpora import Row, language_of, read_rows, same_records
from benchmarks.printing import printer, scanned
from lawpipes.io.documents.pdf.library import opened
from lawpipes.io.documents.pdf.pages import printed_pages
from lawpipes.io.inputs import Input
from lawpipes.lang import detect_language, judgment_class
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant

CONTEXT = 150  # letters before and after the order's items: its opening words, and what closes it


def defendants(text: str | None) -> list[Defendant]:
    lang = detect_language(text or "")
    return read_judgment(judgment_class(lang)(text), details=()).defendants if lang and text else []


def is_right(row: Row, text: str | None) -> bool:
    terms = [{"prison_months": defendant["prison_months"]} for defendant in row["defendants"]]
    return same_records(terms, [vars(defendant) for defendant in defendants(text)])


def order_pages(text: str, pdf: bytes, whole: bool) -> list[int]:
    """Found by counting letters, in the text and on each page."""
    with opened(pdf) as document:
        counts = [
            sum(char.isalpha() for line in page.lines for char in line.printed)
            for page in printed_pages(document)
        ]
    if whole:
        return list(range(len(counts)))
    offsets = [
        edge for each in defendants(text) for item in each.punishments for edge in (item.start, item.end)
    ]
    first, last = (sum(map(str.isalpha, text[: edge(offsets, default=0)])) for edge in (min, max))
    ends = list(accumulate(counts))[:-1]
    return sorted({0, *range(bisect(ends, first - CONTEXT), bisect(ends, last + CONTEXT) + 1)})


def cpu_seconds() -> float:
    return sum(os.times()[:4])  # with Tesseract's


def measure(corpus: Path, options: argparse.Namespace, folder: Path) -> Counter[str]:
    lang, counts = language_of(corpus), Counter[str]()
    rows = [row for row in read_rows(corpus) if row["defendants"]]
    random.Random(0).shuffle(rows)
    rows = rows[options.skip :][: options.sample]
    stems = [folder / f"{lang}{'-vertical' * options.vertical}-{row['id']}" for row in rows]
    with printer() as printed:
        for row, stem in zip(rows, stems, strict=True):
            if not (path := Path(f"{stem}.pdf")).exists():
                path.write_bytes(printed(row["text"], lang, options.vertical, random.Random(stem.name)))
    for row, stem in zip(rows, stems, strict=True):
        pdf = Path(f"{stem}.pdf").read_bytes()
        texts = {"text": row["text"], "printed": Input("", pdf).parse().text}
        if not options.no_ocr:
            pages = order_pages(row["text"], pdf, options.whole)
            if not (path := Path(f"{stem}.{len(pages)}.scan.pdf")).exists():
                path.write_bytes(scanned(pdf, pages, random.Random(stem.name)))
            start = cpu_seconds()
            texts["scanned"] = Input("", path.read_bytes()).parse().text
            counts.update(pages=len(pages), milliseconds=round(1000 * (cpu_seconds() - start)))
        counts["judgments"] += 1
        for form, text in texts.items():
            Path(f"{stem}.{form}.txt").write_text(text or "", encoding="utf-8")
            counts[form] += is_right(row, text)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpora", nargs="+", type=Path, help="JSON Lines, in a folder named for the language"
    )
    parser.add_argument("--sample", type=int, default=30)
    parser.add_argument("--skip", type=int, default=0, help="judgments to pass over, for a fresh sample")
    parser.add_argument("--vertical", action="store_true", help="print in columns")
    parser.add_argument("--whole", action="store_true", help="scan every page")
    parser.add_argument("--no-ocr", action="store_true", help="read only the PDF's own text")
    parser.add_argument(
        "--keep", type=Path, help="a folder for the files and their texts, to reuse and inspect"
    )
    options = parser.parse_args()
    print(
        "| | judgments | right as text | printed | scanned | CPU seconds a scanned page |\n"
        + "|---" * 6
        + "|"
    )
    with TemporaryDirectory() as scratch:
        for corpus in options.corpora:
            counts = measure(corpus, options, options.keep or Path(scratch))
            cells = [counts[name] for name in ("judgments", "text", "printed", "scanned")]
            seconds = f"{counts['milliseconds'] / 1000 / max(1, counts['pages']):.1f}"
            print("|", " | ".join(map(str, [language_of(corpus), *cells, seconds])), "|", flush=True)


if __name__ == "__main__":
    main()
