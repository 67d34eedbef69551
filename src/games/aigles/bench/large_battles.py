"""Scenarios of Aigles that are as costly as the limits allow."""

import math
import random

TABLE = 10_000
UNITS_A_SIDE = 100
IN_A_RANK = 48
CORNERS = 200


def armies(distance: int) -> list[str]:
    """Two hosts of infantry, face to face, with their front ranks that far apart."""
    lines = []
    for side, direction, facing in (("west", -1, 90), ("east", 1, 270)):
        front = TABLE // 2 + direction * distance // 2
        lines.append(f'[[side]]\nid = "{side}"')
        lines.append(f'[[officer]]\nid = "{side}-general"\nside = "{side}"\nat = [{front + direction * 60}, 5000]')
        for number in range(UNITS_A_SIDE):
            rank, file = divmod(number, IN_A_RANK)
            lines.append(f'[[unit]]\nid = "{side}-{number}"\nside = "{side}"\narm = "infantry"\nfigures = 16\n'
                         f"at = [{front + direction * rank * 150}, {300 + file * 200}]\nfacing = {facing}")
    return lines


def tangled_ground() -> list[str]:
    """Star-shaped hills on top of each other, and roads and rivers that cross again and again."""
    chance = random.Random(0)
    lines = []
    for hill in range(200):
        spokes = ((4700 if at % 2 else 300, math.tau * (at + hill / 200) / CORNERS) for at in range(CORNERS))
        points = [[round(5000 + far * math.cos(angle)), round(5000 + far * math.sin(angle))] for far, angle in spokes]
        lines.append(f'[[table.area]]\nkind = "hill"\npoints = {points}')
    for kind in ["road", "river"] * 50:
        points = [[chance.randrange(TABLE), chance.randrange(TABLE)] for _ in range(CORNERS)]
        lines.append(f'[[table.line]]\nkind = "{kind}"\npoints = {points}')
    return lines


def battle(periods: int, distance: int, tangled: bool = False) -> str:
    head = f'format = 1\nrules = "aigles"\nname = "Large"\nturns = {periods}\n[table]\nwidth = {TABLE}\ndepth = {TABLE}'
    prize = "[[objective]]\nat = [5000, 5000]\npoints = 10"
    return "\n".join([head, *(tangled_ground() if tangled else []), *armies(distance), prize]) + "\n"
