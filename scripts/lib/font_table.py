"""Prints the rows of src/scene/usual_widths.inc."""
import subprocess
import textwrap
import unicodedata

from fontTools.ttLib import TTFont

EM = 1000
# Guesses for what Liberation Sans lacks, wide enough for the fonts that readers fall back on.
PICTOGRAPH = 1400
OTHER = 1050
PICTOGRAPHS = [range(0x2300, 0x2C00), range(0x1F000, 0x1FB00)]
SYLLABLE_ENDINGS = [range(0x1160, 0x1200), range(0xD7B0, 0xD800)]  # of Korean that is spelt in parts


def advances(style: str) -> dict[int, int]:
    match = ["fc-match", "--format=%{file}", f"Liberation Sans:{style}:lang=he"]
    font = TTFont(subprocess.run(match, capture_output=True, text=True, check=True).stdout)
    if font["name"].getDebugName(1) != "Liberation Sans" or font["head"].fontRevision < 2:
        raise SystemExit("Liberation Sans 2 is not installed")
    scale = EM / font["head"].unitsPerEm
    return {code: round(font["hmtx"][glyph][0] * scale) for code, glyph in font.getBestCmap().items()}


def width(code: int, known: dict[int, int]) -> int:
    category = unicodedata.category(chr(code))
    if category in ("Mn", "Me", "Cf") or any(code in block for block in SYLLABLE_ENDINGS):
        return 0
    if code in known:
        return known[code]
    if any(code in block for block in PICTOGRAPHS):
        return PICTOGRAPH
    return EM if category != "Cn" and unicodedata.east_asian_width(chr(code)) in "WF" else OTHER


regular, bold = advances("regular"), advances("bold")
rows, last = [], None
for code in range(0x110000):
    widths = width(code, regular), width(code, bold)
    if widths != last or code < 0x80:
        rows.append(f"{{{code:#x},{widths[0]},{widths[1]}}},")
    last = widths
print(f"// Made by scripts/font-table from Liberation Sans 2 and Unicode {unicodedata.unidata_version}.")
print(textwrap.fill(" ".join(rows), 110))
