"""What a page of a PDF has besides its letters: pictures, outlines and ruled lines."""

import ctypes
from collections.abc import Sequence
from itertools import repeat

import pypdfium2.raw as pdfium
from pypdfium2 import PdfBitmap, PdfMatrix, PdfPage

from lawpipes.io.documents.pdf.library import handle_of, quick

Box = Sequence[float]  # left, bottom, right and top

MIN_SCAN_AREA = 0.3  # of the page
MIN_COVER_AREA = 0.8
MIN_OUTLINED_LETTERS = 100  # a printer driver may draw each letter as a shape
MIN_OUTLINE_SEGMENTS = 10
THICKEST_RULE = 3  # points, with the pen's width on both sides
NO_WIDTH = 0.1
OPAQUE = WHITE = 250  # of 255


class Drawings:
    """Made before the page's text is asked for, which it also prepares."""

    def __init__(self, page: PdfPage) -> None:
        self.rules: list[Box] = []
        self._ruled: list[ctypes.c_void_p] = []  # what draws the first `rules`; a viewer drew the rest
        self._page_area = max(1, page.get_width() * page.get_height())
        self._picture_area = 0.0
        self._paths: list[ctypes.c_void_p] = []
        self._strings: list[ctypes.c_void_p] = []
        self._shapeless: list[ctypes.c_void_p] = []
        self._covers: list[tuple[ctypes.c_void_p, int]] = []  # each with the count of strings drawn before it
        self._walk(handle_of(page), "FPDFPage_CountObjects", "FPDFPage_GetObject", None)
        self._add_strikeouts(page)
        self.has_ocr_layer = self._has_ocr_layer(page)
        self._keep_shapeless()

    @property
    def may_be_scan(self) -> bool:
        outlines = sum(quick("FPDFPath_CountSegments")(path) > MIN_OUTLINE_SEGMENTS for path in self._paths)
        return self._picture_area > MIN_SCAN_AREA * self._page_area or outlines > MIN_OUTLINED_LETTERS

    def is_seen(self, rule: int) -> bool:
        """Cells without a border are often ruled in white, or in no ink at all."""
        if rule >= len(self._ruled):
            return True
        item, is_filled, is_stroked = self._ruled[rule], ctypes.c_int(), ctypes.c_int()
        if not quick("FPDFPath_GetDrawMode")(item, ctypes.byref(is_filled), ctypes.byref(is_stroked)):
            return True  # a picture
        return bool((is_filled and _has_ink(item, "Fill")) or (is_stroked and _has_ink(item, "Stroke")))

    def _walk(self, parent: ctypes.c_void_p, count: str, get: str, matrix: PdfMatrix | None) -> None:
        bounds = (ctypes.c_float * 4)()
        edges = [ctypes.byref(bounds, index * ctypes.sizeof(ctypes.c_float)) for index in range(4)]
        get_type, get_bounds = quick("FPDFPageObj_GetType"), quick("FPDFPageObj_GetBounds")
        items = map(quick(get, ctypes.c_void_p), repeat(parent), range(quick(count)(parent)))
        for item in map(ctypes.c_void_p, items):
            get_bounds(item, *edges)
            if (kind := get_type(item)) == pdfium.FPDF_PAGEOBJ_TEXT:
                self._strings.append(item)
                if bounds[2] - bounds[0] < NO_WIDTH:
                    self._shapeless.append(item)
            elif kind == pdfium.FPDF_PAGEOBJ_FORM:
                quick("FPDFPageObj_GetMatrix")(item, ctypes.byref(own := pdfium.FS_MATRIX()))
                inner = PdfMatrix.from_raw(own).multiply(matrix or PdfMatrix())
                self._walk(item, "FPDFFormObj_CountObjects", "FPDFFormObj_GetObject", inner)
            else:
                self._add(item, kind, matrix.on_rect(*bounds) if matrix else bounds[:])

    def _add(self, item: ctypes.c_void_p, kind: int, box: Box) -> None:
        width, height = box[2] - box[0], box[3] - box[1]
        if (width < THICKEST_RULE) != (height < THICKEST_RULE):
            self.rules.append(box)
            self._ruled.append(item)
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            self._paths.append(item)
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            self._picture_area += width * height
            if width * height > MIN_COVER_AREA * self._page_area:
                self._covers.append((item, len(self._strings)))

    def _add_strikeouts(self, page: PdfPage) -> None:
        """Those that a PDF viewer adds lie apart from the page's own drawings."""
        for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
            note, corners = pdfium.FPDFPage_GetAnnot(page, index), pdfium.FS_QUADPOINTSF()
            if pdfium.FPDFAnnot_GetSubtype(note) == pdfium.FPDF_ANNOT_STRIKEOUT:
                for part in range(pdfium.FPDFAnnot_CountAttachmentPoints(note)):
                    pdfium.FPDFAnnot_GetAttachmentPoints(note, part, corners)
                    xs, ys = ([getattr(corners, f"{axis}{n}") for n in "1234"] for axis in "xy")
                    self.rules.append((min(xs), min(ys), max(xs), max(ys)))
            pdfium.FPDFPage_CloseAnnot(note)

    def _has_ocr_layer(self, page: PdfPage) -> bool:
        """OCR programs make their text invisible, or hide it under the scan."""
        if self._picture_area <= MIN_SCAN_AREA * self._page_area:
            return False
        modes, half = list(map(quick("FPDFTextObj_GetTextRenderMode"), self._strings)), len(self._strings) / 2
        return modes.count(pdfium.FPDF_TEXTRENDERMODE_INVISIBLE) > half or any(
            covered > half and _is_opaque(picture, page) for picture, covered in self._covers
        )

    def _keep_shapeless(self) -> None:
        """PDFium skips a string that covers no area: a space, or a character in a font that it hasn't got.

        Drawn with a pen, each covers some.
        """
        set_mode, set_pen = quick("FPDFTextObj_SetTextRenderMode"), quick("FPDFPageObj_SetStrokeWidth")
        measure_anew, unchanged = quick("FPDFPageObj_TransformF"), ctypes.byref(pdfium.FS_MATRIX(1, 0, 0, 1))
        pen = ctypes.c_float(1)
        for item in self._shapeless:
            set_mode(item, pdfium.FPDF_TEXTRENDERMODE_STROKE)
            set_pen(item, pen)
            measure_anew(item, unchanged)


def _has_ink(path: ctypes.c_void_p, part: str) -> bool:
    channels = [ctypes.c_uint() for _ in "rgba"]
    if not quick(f"FPDFPageObj_Get{part}Color")(path, *map(ctypes.byref, channels)):
        return True
    *colours, opacity = (channel.value for channel in channels)
    return opacity > 0 and min(colours) < WHITE


def _is_opaque(picture: ctypes.c_void_p, page: PdfPage) -> bool:
    """A watermark may fill the page too, but the text shows through it."""
    item = ctypes.cast(picture, pdfium.FPDF_PAGEOBJECT)
    if pdfium.FPDFPageObj_HasTransparency(item):
        return False
    drawn = pdfium.FPDFImageObj_GetRenderedBitmap(page.pdf, page, item)
    if not drawn:
        return False
    bitmap = PdfBitmap.from_raw(drawn)
    return bool(bitmap.to_numpy()[..., -1].mean() > OPAQUE)
