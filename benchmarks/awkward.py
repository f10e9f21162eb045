"""Whether time stays linear on text that no court wrote."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import lawpipes
from benchmarks.workloads import cpu_seconds

SHORT, LONG = 20_000, 200_000
# Each run follows the opening of an order, so that the order's rules read it too.
OPENINGS = {
    "he": "גזר דין\nאני גוזר על הנאשם את העונשים הבאים:\n",
    "ja": "主文\n",
    "zh": "本院认为，判决如下：\n",
    "zh_tw": "臺灣青嶼地方法院刑事判決\n主文\n",
}
RUNS = {
    "brackets": {"he": "(", "ja": "（", "zh": "（", "zh_tw": "（"},
    "digits": {"he": "1", "ja": "一", "zh": "一", "zh_tw": "壹"},
    "one cue word": {"he": "מאסר ", "ja": "懲役", "zh": "判处", "zh_tw": "處"},
    "items with no sentence end": {
        "he": "12 חודשי מאסר ",
        "ja": "被告人Ａを懲役一年に",
        "zh": "被告人张某犯盗窃罪判处有期徒刑一年",
        "zh_tw": "甲○○犯竊盜罪處有期徒刑壹年",
    },
    "items, one a line": {
        "he": "12 חודשי מאסר.\n",
        "ja": "被告人Ａを懲役一年に処する。\n",
        "zh": "被告人张某犯盗窃罪，判处有期徒刑一年。\n",
        "zh_tw": "甲○○犯竊盜罪，處有期徒刑壹年。\n",
    },
}


def scaling(_corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "a run of", *(f"{lang}: ms for {SHORT:,} and {LONG:,} characters" for lang in OPENINGS)
    pipelines = {lang: lawpipes.load(lang) for lang in OPENINGS}
    for name, units in RUNS.items():
        cells = []
        for lang, nlp in pipelines.items():
            nlp(OPENINGS[lang] + units[lang])
            texts = (OPENINGS[lang] + units[lang] * (length // len(units[lang])) for length in (SHORT, LONG))
            cells.append(", ".join(f"{1000 * cpu_seconds(partial(map, nlp, [text])):.0f}" for text in texts))
        yield name, *cells
