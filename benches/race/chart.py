"""The README's chart: how many times as fast as each peer, on a logarithmic scale."""

import math

from .table import Row, times

LEFT, DECADE, STEP, TOP = 400, 115, 26, 44


def svg(rows: list[Row]) -> str:
    shown = sorted((row for row in rows if row.label), key=lambda row: row.is_bulk)
    bottom = TOP + STEP * len(shown)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="780" height="{bottom + 30}"'
        ' font-family="sans-serif" font-size="13" fill="#1f2937">',
        '<rect width="100%" height="100%" rx="8" fill="#ffffff"/>',
        '<text x="16" y="26" font-size="15" font-weight="bold">'
        "Speed of gridrules, as a multiple of each peer's (one thread; bulk calls are grey)</text>",
    ]
    for decade in range(4):
        x = LEFT + DECADE * decade
        parts.append(f'<path d="M{x} {TOP - 4}V{bottom}" stroke="#d1d5db"/>')
        parts.append(f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{10**decade}×</text>')
    for index, row in enumerate(shown):
        y, end = TOP + STEP * index, LEFT + DECADE * math.log10(row.ratio)
        colour = "#94a3b8" if row.is_bulk else "#0f766e"
        parts += [
            f'<text x="{LEFT - 72}" y="{y + 15}" text-anchor="end">{row.label}</text>',
            f'<path d="M{LEFT} {y + 10}H{end:.0f}" stroke="{colour}" stroke-width="18"/>',
            f'<text x="{max(end, LEFT) + 6:.0f}" y="{y + 15}">{times(row.ratio)}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
