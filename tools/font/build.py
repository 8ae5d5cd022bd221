"""Builds Lingo Sans: the pixel font of 98.css, with Latvian letters and punctuation.

Run `python tools/font/build.py` with tools/font/requirements.txt installed.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "src-ui/static/fonts"

# In pixels. The ascent leaves room for a caron over a capital.
EM, ASCENT, DESCENT = 11, 12, 3
TILE_WIDTH = 12
UNITS_PER_PIXEL = 128
# Seconds from 1904 to 2026: a fixed date makes every build the same file.
MADE = 3_850_070_400

LATVIAN = "āčēģīķļņšūž"
MACRON, CARON = "\u0304", "\u030c"

# The height of the top row, then the rows with a space between them.
PUNCTUATION: dict[str, tuple[int, str]] = {
    "–": (3, "#####"),
    "—": (3, "#########"),
    "−": (3, "#####"),
    "…": (0, "#..#..#"),
    "·": (4, ".#."),
    "„": (0, ".#.# #.#."),
    "©": (7, ".######. #......# #..##..# #.#....# #.#....# #..##..# #......# .######."),
}

Pixels = frozenset[tuple[int, int]]


@dataclass(frozen=True)
class Glyph:
    pixels: Pixels
    advance: int


def drawing(left: int, top: int, *rows: str) -> Pixels:
    return frozenset(
        (left + x, top - y)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell == "#"
    )


def smear(pixels: Pixels) -> Pixels:
    """Bold as Windows made it: everything again, one pixel to the right."""
    return pixels | {(x + 1, y) for x, y in pixels}


def read(folder: Path) -> dict[str, Glyph]:
    font = TTFont(next(folder.glob("*.ttf")))
    pixel = font["head"].unitsPerEm / EM
    outlines = font.getGlyphSet()

    def is_inked(name: str, x: int, y: int) -> bool:
        pen = PointInsidePen(outlines, ((x + 0.5) * pixel, (y + 0.5) * pixel))
        outlines[name].draw(pen)
        return bool(pen.getResult())

    grid = [(x, y) for x in range(-1, 14) for y in range(-DESCENT, ASCENT)]
    return {
        chr(code): Glyph(
            frozenset(place for place in grid if is_inked(name, *place)),
            round(outlines[name].width / pixel),
        )
        for code, name in font.getBestCmap().items()
    }


def accented(letter: str, glyphs: dict[str, Glyph], bold: bool) -> Glyph:
    plain, mark = list(unicodedata.normalize("NFD", letter))
    # An i gives up its dot.
    body = frozenset(p for p in glyphs[plain].pixels if plain != "i" or p[1] < 6)
    # A stem is narrower than any accent, so the letter moves over to make room.
    room = 1 if plain in "iIl" else 0
    body = frozenset((x + room, y) for x, y in body)
    left, right = min(x for x, _ in body), max(x for x, _ in body) - bold
    middle, top = (left + right) // 2, max(y for _, y in body)
    is_even = (right - left) % 2 == 1
    if mark == MACRON:
        width = max(3, right - left - 1)
        accent = drawing(middle - (width - 1) // 2, top + 2, "#" * width)
    elif mark == CARON:
        # Smeared, the narrow form would close up into a bar.
        odd = ("#...#", ".###.") if bold else ("#.#", ".#.")
        rows = ("#..#", ".##.") if is_even else odd
        accent = drawing(middle - (len(rows[0]) - 1) // 2, top + 3, *rows)
    elif letter == "ģ":
        accent = drawing(middle, top + 3, ".#", "#.")
    else:
        accent = drawing(middle - 1, -2, ".#", "#.")
    advance = glyphs[plain].advance + room + (plain in "iI")
    return Glyph(body | (smear(accent) if bold else accent), advance)


def complete() -> tuple[dict[str, Glyph], dict[str, Glyph]]:
    regular, bold = read(HERE / "source/regular"), read(HERE / "source/bold")
    for symbol, (top, picture) in PUNCTUATION.items():
        rows = picture.split()
        regular[symbol] = Glyph(drawing(0, top, *rows), len(rows[0]) + 1)
    regular["\u00a0"] = regular[" "]
    for symbol, glyph in regular.items():
        bold.setdefault(symbol, Glyph(smear(glyph.pixels), glyph.advance + 1))
    for letter in LATVIAN + LATVIAN.upper():
        regular[letter] = accented(letter, regular, bold=False)
        bold[letter] = accented(letter, bold, bold=True)
    return regular, bold


def centred(glyph: Glyph) -> Glyph:
    """On an even width, so that centring it in a tile never splits a pixel."""
    left, right = min(x for x, _ in glyph.pixels), max(x for x, _ in glyph.pixels)
    shift = (TILE_WIDTH - 1 - left - right) // 2
    return Glyph(frozenset((x + shift, y) for x, y in glyph.pixels), TILE_WIDTH)


def outline(pixels: Pixels) -> object:
    pen = TTGlyphPen(None)
    for left, y in sorted(p for p in pixels if (p[0] - 1, p[1]) not in pixels):
        right = left
        while (right, y) in pixels:
            right += 1
        corners = [(left, y), (left, y + 1), (right, y + 1), (right, y)]
        first, *rest = [(x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL) for x, y in corners]
        pen.moveTo(first)
        for corner in rest:
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def write(glyphs: dict[str, Glyph], style: str, path: Path) -> None:
    names = {ord(symbol): f"uni{ord(symbol):04X}" for symbol in sorted(glyphs)}
    named = {".notdef": glyphs["?"]} | {n: glyphs[chr(c)] for c, n in names.items()}
    ascent, descent = ASCENT * UNITS_PER_PIXEL, DESCENT * UNITS_PER_PIXEL
    builder = FontBuilder(EM * UNITS_PER_PIXEL)
    builder.updateHead(created=MADE, modified=MADE)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(glyph.pixels) for name, glyph in named.items()})
    builder.setupHorizontalMetrics(
        {
            name: (
                glyph.advance * UNITS_PER_PIXEL,
                min((x for x, _ in glyph.pixels), default=0) * UNITS_PER_PIXEL,
            )
            for name, glyph in named.items()
        }
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable(
        {
            "copyright": "Copyright lou 2017; Latvian letters by the Mikla project",
            "familyName": "Lingo Sans",
            "styleName": style,
            "psName": f"LingoSans-{style}",
            "licenseDescription": "Creative Commons Attribution-ShareAlike 3.0",
            "licenseInfoURL": "https://creativecommons.org/licenses/by-sa/3.0/",
        }
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        usWinAscent=ascent,
        usWinDescent=descent,
        usWeightClass=400 if style == "Regular" else 700,
        fsType=0,
    )
    builder.setupPost()
    builder.font.flavor = "woff2"
    builder.save(path)


if __name__ == "__main__":
    regular, bold = complete()
    write(regular, "Regular", OUTPUT / "lingo-sans.woff2")
    write(bold, "Bold", OUTPUT / "lingo-sans-bold.woff2")
    capitals = {s: centred(g) for s, g in bold.items() if s.isupper() or s in "?–"}
    write(capitals, "Tiles", OUTPUT / "lingo-sans-tiles.woff2")
