"""Sketches and games as pictures, for notebooks."""

import struct
import zlib
from collections.abc import Mapping, Sequence

from ._dots import Location

# A small sketch is enlarged to about so many pixels, and a box is so many.
SKETCH_SIZE = 400
BOX = 44

PLAYERS = ("#1d6fd1", "#d9480f", "#2b8a3e", "#9c36b5", "#b08900", "#0c8599", "#d6336c", "#795548")
INK = "#333"


def png(rows: Sequence[str]) -> bytes:
    """A bit a pixel, with dark cells on a light ground."""
    scale = max(1, min(20, SKETCH_SIZE // max(len(rows), len(rows[0]))))
    width, height = scale * len(rows[0]), scale * len(rows)
    wider, size = {ord(cell): cell * scale for cell in "01"}, -(-width // 8)

    def packed(row: str) -> bytes:
        return b"\0" + (int(row.translate(wider), 2) << 8 * size - width).to_bytes(size, "big")

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 3, 0, 0, 0),
        b"PLTE" + bytes.fromhex("eeeeee 222222"),
        b"IDAT" + zlib.compress(b"".join(packed(row) * scale for row in rows)),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def svg(
    width: int,
    height: int,
    lines: Mapping[int, Location],
    drawn: Mapping[int, int | None],
    owners: Sequence[int | None],
) -> str:
    """A free line shows its number. `drawn` has who drew each other one, or None for a preset."""
    shapes = []
    for index, owner in enumerate(owners):
        if owner is not None:
            x, y, colour = index % width * BOX, index // width * BOX, PLAYERS[owner]
            shapes.append(f'<path d="M{x} {y}h{BOX}v{BOX}h-{BOX}z" fill="{colour}" opacity=".2"/>')
            middle = f'x="{x + BOX / 2}" y="{y + BOX / 2 + 5}"'
            shapes.append(f'<text {middle} font-size="15" fill="{colour}">{owner}</text>')
    for line, (row, column, orientation) in lines.items():
        x, y = column * BOX, row * BOX
        dx, dy = (0, BOX) if orientation == "vertical" else (BOX, 0)
        if line in drawn:
            mover = drawn[line]
            colour = INK if mover is None else PLAYERS[mover]
            shapes.append(f'<path d="M{x} {y}l{dx} {dy}" stroke="{colour}" stroke-width="4"/>')
        else:
            shapes.append(f'<text x="{x + dx / 2}" y="{y + dy / 2 + 4}" fill="#777">{line}</text>')
    dots = ((x * BOX, y * BOX) for x in range(width + 1) for y in range(height + 1))
    shapes += (f'<circle cx="{x}" cy="{y}" r="4" fill="{INK}"/>' for x, y in dots)
    across, down = width * BOX + 32, height * BOX + 32
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}"'
        f' viewBox="-16 -16 {across} {down}" style="background:#fff"'
        f' font-family="sans-serif" font-size="11" text-anchor="middle">{"".join(shapes)}</svg>'
    )
