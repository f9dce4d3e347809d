"""Kurodoku's rules, checked plainly on a finished grid. It shares no code with the game."""

from itertools import product

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def broken_rules(puzzle, solution):
    """The rules that a solution breaks, "clues" among them. Both are in their JSON forms."""
    size = puzzle["size"]
    cells = set(product(range(size), repeat=2))
    digit = {(r, c): int(solution["digits"][r][c]) for r, c in cells}
    letter = {(r, c): solution["regions"][r][c] for r, c in cells}
    shaded = {(r, c) for r, c in cells if solution["shading"][r][c] == "#"}
    regions = [{cell for cell in cells if letter[cell] == name} for name in set(letter.values())]
    lines = [{cell for cell in cells if cell[axis] == n} for axis in (0, 1) for n in range(size)]
    groups = [parts(region & shaded) for region in regions]
    twins = [pair for pair in groups if len(pair) == 2]
    group_size = {cell: len(group) for each in groups for group in each for cell in group}
    arrows = {at(name): ways for name, ways in puzzle["arrows"].items()}

    def points_right(cell):
        sizes = [group_size.get(towards(cell, way)) for way in arrows[cell]]
        return cell not in shaded and set(sizes) == {digit[cell]}

    def is_renban(group):
        digits = sorted(digit[cell] for cell in group)
        return digits == list(range(digits[0], digits[0] + len(group)))

    def is_whisper(group):
        return all(2 * abs(digit[a] - digit[b]) >= size for a in group for b in beside(a) & group)

    holds = {
        "K1": all(len(region) == size and len(parts(region)) == 1 for region in regions),
        "K2": all(
            sorted(digit[cell] for cell in house) == list(range(1, size + 1))
            for house in lines + regions
        ),
        "K3": len(twins) == len(regions),
        "K4": all(congruent(a, b) for a, b in twins),
        "K5": all(letter[a] == letter[b] for a in shaded for b in beside(a) & shaded),
        "K6": all(points_right(cell) for cell in arrows if len(arrows[cell]) == 1),
        "K7": all(points_right(cell) for cell in arrows if len(arrows[cell]) > 1),
        "K8": all(
            (is_renban(a) and is_whisper(b)) or (is_renban(b) and is_whisper(a)) for a, b in twins
        ),
        "clues": all(int(puzzle["givens"][r][c]) in (0, digit[r, c]) for r, c in cells)
        and all(letter[at(a)] != letter[at(b)] for a, b in puzzle.get("borders", []))
        and all(at(name) in shaded for name in puzzle.get("shaded", [])),
    }
    return {rule for rule, kept in holds.items() if not kept}


def at(name):
    return int(name[1]) - 1, int(name[3]) - 1


def towards(cell, way):
    return cell[0] + ("S" in way) - ("N" in way), cell[1] + ("E" in way) - ("W" in way)


def beside(cell):
    return {(cell[0] + down, cell[1] + across) for down, across in SIDES}


def parts(cells):
    found = []
    for cell in cells:
        touching = [part for part in found if part & beside(cell)]
        found = [part for part in found if part not in touching] + [{cell}.union(*touching)]
    return found


def congruent(a, b):
    for turn in range(8):
        a = {(c, r) if turn == 4 else (c, -r) for r, c in a}
        (top, left), (to_top, to_left) = min(a), min(b)
        if {(r - top + to_top, c - left + to_left) for r, c in a} == b:
            return True
    return False
