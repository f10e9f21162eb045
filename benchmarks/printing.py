"""Judgments as PDFs and scans. Needs playwright, Pillow, `chromium`, and the Noto and Culmus fonts."""

import html
import random
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument

FONTS = {
    "he": ("David CLM", "Frank Ruehl CLM", "Noto Sans Hebrew"),
    "ja": ("Noto Serif CJK JP", "Noto Sans CJK JP"),
    "zh": ("Noto Serif CJK SC", "Noto Sans CJK SC"),
    "zh_tw": ("Noto Serif CJK TC", "Noto Sans CJK TC"),
}
SIZES = (11, 12, 14)  # points
DPIS = (200, 250, 300)
MAX_SKEW = 1.5  # degrees
NOISE = 12  # of 255, the standard deviation
PAGE_NUMBER = '<div style="font-size:9pt;margin:auto">- <span class="pageNumber"></span> -</div>'

Printer = Callable[[str, str, bool, random.Random], bytes]


@contextmanager
def printer() -> Iterator[Printer]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def printed(text: str, lang: str, is_vertical: bool, chance: random.Random) -> bytes:
            style = (
                f"font:{chance.choice(SIZES)}pt/1.7 '{chance.choice(FONTS[lang])}';white-space:pre-wrap;"
                f"text-align:{chance.choice(('start', 'justify'))};overflow-wrap:anywhere;"
                f"direction:{'rtl' if lang == 'he' else 'ltr'};{'writing-mode:vertical-rl' * is_vertical}"
            )
            page.set_content(f'<html style="{style}"><body>{html.escape(text)}')
            return page.pdf(
                format="A4",
                margin=dict.fromkeys(("top", "bottom", "left", "right"), "25mm"),  # type: ignore[arg-type]
                display_header_footer=True,
                header_template="<i></i>",
                footer_template=PAGE_NUMBER,
            )

        yield printed


def scanned(pdf: bytes, pages: Sequence[int], chance: random.Random) -> bytes:
    """These pages as JPEG pictures in a PDF: askew, blurred and grainy, on grey paper."""
    dpi, noise = chance.choice(DPIS), np.random.default_rng(chance.getrandbits(32))
    document, pictures = PdfDocument(pdf), []
    for index in pages:
        picture = document[index].render(dpi / 72, grayscale=True).to_pil()
        picture = picture.rotate(
            chance.uniform(-MAX_SKEW, MAX_SKEW), Image.Resampling.BILINEAR, fillcolor=255
        )
        grey = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.5)), np.float32) * 0.85 + 20
        grey += NOISE * noise.standard_normal(grey.shape, np.float32)
        pictures.append(Image.fromarray(grey.clip(0, 255).astype(np.uint8)))
    pictures[0].save(scan := BytesIO(), "PDF", save_all=True, append_images=pictures[1:], resolution=dpi)
    return scan.getvalue()
