"""Adds to the bundled fonts the signs that Planwalk writes and that they were released without.

JavaFX takes a missing character from the system's fonts, and cannot be given others to try.
Run this after replacing a font or adding a sign. It needs `pip install fonttools`.
"""

from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent / "../main/resources/planwalk/visualizer/scene"

# Each sign is strokes through points "x,y", in hundredths of an em above the baseline.
BOW_TIE = "{0},6 {0},66 {1},6 {1},66 {0},6"
SIGNS = {
    "⋈": [BOW_TIE.format(12, 76)],
    "⋉": ["76,66 12,6 12,66 76,6"],
    "⟕": [BOW_TIE.format(40, 104), "12,6 40,6", "12,66 40,66"],
    "⟖": [BOW_TIE.format(12, 76), "76,6 104,6", "76,66 104,66"],
    "⟗": [BOW_TIE.format(40, 104), "12,6 40,6", "12,66 40,66", "104,6 132,6", "104,66 132,66"],
    "≡": ["12,10 54,10", "12,30 54,30", "12,50 54,50"],
    "⌈": ["14,-12 14,76 30,76"],
    "⌉": ["12,76 28,76 28,-12"],
    "∪": ["12,56 12,24 15,13 23,6 33,4 43,6 51,13 54,24 54,56"],
    "∩": ["12,4 12,36 15,47 23,54 33,56 43,54 51,47 54,36 54,4"],
    "↵": ["48,56 48,20 12,20", "25,34 12,20 25,6"],
}
SIDE_BEARING = 12


def draw(strokes, unit, radius):
    """Returns the outline, in which each segment is a bar with round ends, and its advance."""
    pen = RecordingPen()
    lines = [[complex(*map(int, point.split(","))) for point in it.split()] for it in strokes]
    for line in lines:
        for start, end in zip(line, line[1:]):
            left = (end - start) / abs(end - start) * 1j * radius
            turns = [1j ** (step / 2) for step in range(5)]
            corners = [start + left * it for it in turns] + [end - left * it for it in turns]
            points = [(round(it.real * unit), round(it.imag * unit)) for it in corners]
            pen.moveTo(points[0])
            for point in points[1:]:
                pen.lineTo(point)
            pen.closePath()
    right = max(point.real for line in lines for point in line)
    return pen, round((right + SIDE_BEARING) * unit)


def add(font, sign, outline, advance):
    name = f"uni{ord(sign):04X}"
    order = font.getGlyphOrder() + [name]
    if "glyf" in font:
        pen = TTGlyphPen(None)
        outline.replay(pen)
        font["glyf"][name] = pen.glyph()
    else:
        top = font["CFF "].cff.topDictIndex[0]
        pen = T2CharStringPen(advance - top.Private.nominalWidthX, None)
        outline.replay(pen)
        top.CharStrings.charStringsIndex.append(pen.getCharString(top.Private, top.GlobalSubrs))
        top.CharStrings.charStrings[name] = len(order) - 1
        top.charset = order
    font.setGlyphOrder(order)
    font["hmtx"][name] = (advance, min(x for _, points in outline.value for x, _ in points))
    for table in font["cmap"].tables:
        if table.isUnicode() and table.format != 14:
            table.cmap[ord(sign)] = name


for path in FONTS.glob("*.?tf"):
    font = TTFont(path, recalcTimestamp=False)
    font.ensureDecompiled()
    radius = font["OS/2"].usWeightClass / 200 + 1.8
    for sign, strokes in SIGNS.items():
        if ord(sign) not in font.getBestCmap():
            add(font, sign, *draw(strokes, font["head"].unitsPerEm / 100, radius))
    font.save(path)
