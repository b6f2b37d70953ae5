"""Every kind of PNG gives the pixels that its specification says. The files are built here, with no image library."""

import struct
import zlib

import pytest

from tallgrass.model.fields import Picture
from tallgrass.tools.art.files import read_png
from tests.packs.tiled_maps import Workshop, drawn, ground, tileset

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
DARK, WHITE, BLACK = (85, 85, 85, 255), (255, 255, 255, 255), (0, 0, 0, 255)


def png(kind, depth, two_pixels, **chunks):
    """16×16, in stripes of those two pixels."""
    bits = "".join(f"{sample:0{depth}b}" for sample in two_pixels) * 8
    rows = (b"\0" + int(bits, 2).to_bytes(len(bits) // 8)) * 16
    parts = {"IHDR": struct.pack(">IIBBBBB", 16, 16, depth, kind, 0, 0, 0), **chunks, "IDAT": zlib.compress(rows)}
    named = [name.encode() + data for name, data in (parts | {"IEND": b""}).items()]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in named
    )


def third(depth):
    return (2**depth - 1) // 3


def words(*samples):
    return struct.pack(f">{len(samples)}H", *samples)


CASES = {
    "1-bit": (png(GREY, 1, [0, 1]), BLACK, WHITE),
    "1-bit, clear white": (png(GREY, 1, [0, 1], tRNS=words(1)), BLACK, None),
    "1-bit, clear black": (png(GREY, 1, [1, 0], tRNS=words(0)), WHITE, None),
    "16-bit grey, clear beside a near shade": (png(GREY, 16, [0x5555, 0x5556], tRNS=words(0x5556)), DARK, None),
}
for bits in (2, 4, 8, 16):
    top, dark = 2**bits - 1, third(bits)
    CASES[f"{bits}-bit grey"] = png(GREY, bits, [dark, top]), DARK, WHITE
    CASES[f"{bits}-bit grey, clear"] = png(GREY, bits, [top, dark], tRNS=words(dark)), WHITE, None
    if bits >= 8:
        CASES[f"{bits}-bit grey and alpha"] = png(GREY_ALPHA, bits, [dark, top, top, 0]), DARK, None
        CASES[f"{bits}-bit RGBA"] = png(RGBA, bits, [dark, dark, dark, top, 0, 0, 0, 0]), DARK, None
        clear = 2 ** (bits - 1), 0, top
        CASES[f"{bits}-bit RGB, clear"] = png(RGB, bits, [dark] * 3 + [*clear], tRNS=words(*clear)), DARK, None
for bits in (1, 2, 4, 8):
    CASES[f"{bits}-bit palette"] = png(PALETTE, bits, [0, 1], PLTE=b"UUU\0\0\0", tRNS=b"\xff\0"), DARK, None


@pytest.mark.parametrize("name", CASES)
def test_records_tilesets_and_the_baker_see_the_same_right_pixels(tmp_path, name):
    data, *expected = CASES[name]
    shop = Workshop(tmp_path)
    (file := tmp_path / "tiles/sheet.png").write_bytes(data)
    for image in (Picture("", file).image, read_png(file), drawn(shop.map(tileset(), ground()).read())):
        assert [pixel if (pixel := image.getpixel((x, 0)))[3] else None for x in (0, 1)] == expected
