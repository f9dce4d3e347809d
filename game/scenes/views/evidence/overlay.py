"""Draws a board under the picture of a hint."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from math import dist, prod
from typing import Any

from pygame import FRect, Vector2

from game.puzzle.grid import Cell, Grid
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Move, Write
from game.puzzle.teaching.evidence import KEYS, Evidence, Point, Tag, Tie
from game.puzzle.teaching.hints import Reason
from game.scenes.views.evidence import strokes
from game.scenes.views.evidence.arrows import arrows_for
from game.scenes.views.evidence.callouts import Callouts
from game.scenes.views.evidence.digits import LARGE_CELL, CellDigits
from game.scenes.views.evidence.keys import draw_badge, draw_tag, gold, key_colour, tag_plate
from game.scenes.views.evidence.shapes import Shapes
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView, Painter
from game.ui.canvas import Canvas
from game.ui.layout import centred, inset
from game.ui.theme import Colour

BADGE_SPOTS = (0.41, -0.48), (0.41, 0.48), (-0.41, 0.48), (-0.41, -0.48)  # a cell's corners
SIDE_SPOTS = (0.48, 0.05), (-0.48, 0.05)  # for a badge, if tags take the corners
BESIDE_COST = 0.6  # a tag beside its cell is as bad as one with this much of it on candidates
MOST_BADGES = 3  # of one point: with more causes, neighbours share a badge
MOST_GOLD_JOINS = 4  # inside a frame


class Overlay:
    """The picture of one step. The kind's painter draws the board, dimmed where it is not used."""

    def __init__(
        self, canvas: Canvas, geometry: Geometry, view: BoardView[Any], evidence: Evidence
    ) -> None:
        self._canvas, self._geometry, self._palette = canvas, geometry, canvas.palette
        self._view, self._evidence = view, evidence
        self._digits = CellDigits(canvas, geometry, view.reason, evidence)
        self._colours = [key_colour(self._palette, n) for n in range(len(evidence.points))]
        self._gold = gold(self._palette)
        self._width = strokes.line_width(geometry)
        self._badge_radius = max(6.5, geometry.side * 0.145)
        self._has_small_tiles = bool(geometry.gap) and geometry.side < LARGE_CELL
        self._badges: list[Vector2] = []
        self._tags: list[FRect] = []
        self._signs: list[FRect] = []
        self._plain_joins = _plain_joins(geometry.grid, evidence)
        self._dots = [mark for mark in evidence.found if mark[::2] == (Layer.SHADING, UNSHADED)]
        marks = (*evidence.found, *evidence.supposition)
        self._shaded = {mark.place for mark in marks if mark[::2] == (Layer.SHADING, SHADED)}
        self._lit = view.reason.cells | evidence.cells
        self._arrows = arrows_for(geometry, evidence.points)
        self._arrow_spots = [
            one.start.lerp(one.end, step / 4) for one in self._arrows for step in range(5)
        ]
        paths = (arrow.area for arrow in self._arrows)
        goal = () if view.goal is None else (view.goal,)
        filled = [cell for cell, digit in enumerate(view.marks.digits) if digit]
        callouts = Callouts(geometry, self._lit.union(goal), paths, filled)
        self._shapes = None
        if any(point.shapes for point in evidence.points):
            self._shapes = Shapes(geometry, evidence.points, callouts)
        self._digits.make_room(callouts)

    def draw(self, painter_type: type[Painter[Any]]) -> None:
        evidence, board = self._evidence, self._bare_board()
        painter = painter_type(self._canvas, self._geometry, board)
        painter.draw()
        self._signs = painter.draw_hinted_places(evidence)
        self._draw_frames()
        filled = {cell for cell, digit in enumerate(board.marks.digits) if digit}
        if self._geometry.gap:  # where cells touch, a fill would read as shading
            self._digits.gild_answers(filled, painter.tile_area)
        self._digits.draw_lanes(filled, in_callouts=False)
        points = list(zip(evidence.points, self._colours, strict=True))
        edges = dict.fromkeys(self._view.reason.edges, self._gold)
        rings = Counter(self._shaded)  # a ring keeps clear of a gold outline
        for point, colour in points:
            self._draw_rings(point, colour, rings)
            edges |= dict.fromkeys(point.edges, colour)
        if self._shaded:  # as one shape, or its inner sides look like walls
            self._outline(self._shaded, self._gold, 0)
        self._draw_trail()
        self._draw_ties()
        for edge, colour in edges.items():
            painter.draw_cited_edge(edge, colour)
        self._digits.draw_lanes(filled, in_callouts=True)
        self._digits.draw(filled)
        if self._shapes and self._shapes.area:
            self._shapes.draw(self._canvas, board.marks.digits)
            self._signs.append(self._shapes.area)
        crossed = {mark[:2] for point in evidence.points for mark in point.crossed}
        for mark in (*evidence.found, *evidence.supposition):
            if mark in self._dots or (mark[:2] not in crossed and mark not in self._plain_joins):
                painter.draw_hinted_mark(mark, self._gold, crossed=False)
        for point, colour in points:
            self._draw_tags(point, colour)
        for key, (point, colour) in zip(KEYS, points, strict=False):
            for mark in point.crossed:  # beside a digit, there is room for a dot or a square
                if mark.place not in filled or mark._replace(value=UNSHADED) not in self._dots:
                    painter.draw_hinted_mark(mark, colour, crossed=True)
            self._draw_keys(point, key, colour)
        self._draw_numbers()

    def _bare_board(self) -> BoardView[Any]:
        """The view for the painter: without what the picture draws, and with the rest dimmed."""
        view, reason = self._view, self._view.reason
        pencilled = tuple(mark for mark in reason.pencilled if mark.layer is not Layer.DIGITS)
        cleared = (
            *(
                Write(n, cell, 0)
                for n in (Layer.NOTES, Layer.CORNERS)
                for cell in self._digits.cells
            ),
            *(Write(Layer.DIGITS, cell, 0) for cell in self._digits.small_answers),
            *(mark._replace(value=0) for mark in self._evidence.found if mark.layer.on_edges),
        )
        own_notes = tuple(mark for mark in pencilled if not mark.layer.counts)
        answers = {view.goal, *map(view.puzzle.cell_of, self._evidence.found)}
        return replace(
            view,
            marks=view.marks.after(own_notes).after(cleared).after(self._plain_joins),
            reason=Reason(pencilled=tuple(mark for mark in pencilled if mark.layer.counts)),
            selected=None if view.selected in answers else view.selected,
            selection=[cell for cell in view.selection if cell not in answers],
            spotlight=self._lit,
        )

    def _draw_frames(self) -> None:
        evidence, palette, gap = self._evidence, self._palette, self._geometry.gap
        if evidence.frame:
            self._outline(evidence.frame, palette.muted, gap * 0.9)
        if evidence.dead_end:
            self._canvas.glow(
                self._centres(evidence.dead_end), self._geometry.side, palette.coral, 0.25
            )
            self._outline(evidence.dead_end, palette.coral, gap * 0.5)
        if self._view.goal is not None and self._view.goal not in self._digits.cells:
            self._draw_goal(self._view.goal)
        marks = (*evidence.found, *evidence.supposition)
        for layer, cell, _ in marks:
            if layer is Layer.DIGITS:
                self._outline({cell}, self._gold, gap * 0.4)

    def _draw_goal(self, cell: Cell) -> None:
        """Mark the corners of the cell that a Why? leads to."""
        area, arm = self._geometry.cells[cell], self._geometry.side * 0.22
        for corner in "topleft", "topright", "bottomleft", "bottomright":
            for size in (arm, self._width), (self._width, arm):
                bar = centred(area, *size).move_to(**{corner: getattr(area, corner)})
                self._canvas.box(bar, self._gold, self._width / 2)

    def _draw_rings(self, point: Point, colour: Colour, rings: Counter[Cell]) -> None:
        """Ring each cause. A cell that several points cite has one ring inside another."""
        for cells in self._groups(point):
            if cells <= self._evidence.dead_end or self._is_ringed_later(point, cells):
                continue
            depth = max(rings[cell] for cell in cells)
            margin = self._geometry.gap * 0.3 or -self._width  # clear of the walls, if cells touch
            self._outline(cells, colour, margin - depth * self._width)
            rings.update(cells)

    def _is_ringed_later(self, point: Point, cells: frozenset[Cell]) -> bool:
        """Whether a small tile has a later point's ring, while this one has its edge to show."""
        points = self._evidence.points
        is_ringed = any(cells <= other.causes for other in points[points.index(point) + 1 :])
        return self._has_small_tiles and bool(point.edges) and is_ringed

    def _groups(self, point: Point) -> set[frozenset[Cell]]:
        """The point's causes, with those of a run, a whole line or one shape taken together."""
        lines = (frozenset(line.cells) for line in self._geometry.grid.lines)
        wholes = {frozenset(count.run) for count in point.counts}
        if self._geometry.gap and not point.ties:
            wholes |= {line for line in lines if line <= point.causes}
        if wholes:
            return wholes | {frozenset({cell}) for cell in point.causes.difference(*wholes)}
        group = {cell: frozenset({cell}) for cell in point.causes}
        if point.shapes and not any(point.causes <= shape for shape in point.shapes):
            return {*group.values()}  # one ring would look like a larger place
        edges = self._geometry.grid.edges
        if self._geometry.gap:
            links = [edges[edge] for edge in point.edges]
        else:  # where cells touch, neighbours with no wall between them read as one shape
            walls = {
                edges[edge] for edge, mark in enumerate(self._view.marks.edges) if mark == WALL
            }
            links = sorted({*edges} - walls)
        for a, b in links:
            if {a, b} <= point.causes and {Tie(a, b), Tie(b, a)}.isdisjoint(point.ties):
                both = group[a] | group[b]
                group |= dict.fromkeys(both, both)
        return {*group.values()}

    def _draw_ties(self) -> None:
        for start, end, _ in self._arrows:  # a border, so that an arrow shows on any tile
            strokes.draw_arrow(self._canvas, start, end, self._width + 2, self._palette.card)
        for start, end, point in self._arrows:
            strokes.draw_arrow(self._canvas, start, end, self._width, self._colours[point])

    def _draw_tags(self, point: Point, colour: Colour) -> None:
        """Write each tag where it hides the least."""
        for tag in point.tags:
            plate, _ = min(self._plates_for(tag), key=partial(_cost, self._costs_of_hiding()))
            draw_tag(self._canvas, plate, tag.text, colour)
            self._tags.append(plate)

    def _plates_for(self, tag: Tag) -> Iterator[tuple[FRect, bool]]:
        """Places for a tag, and whether each is only beside its cell.

        The others are at the top or foot, or on an empty tile in the middle, clear of its dots.
        """
        geometry, pencilled = self._geometry, self._view.reason.keeps
        bounds = geometry.field.inflate(geometry.side * 0.4, geometry.side * 2)
        plate = tag_plate(tag.text, geometry.side)
        emptiest = sorted(tag.cells, key=lambda c: (pencilled.get(c, 0).bit_count(), c))
        for way, cell in product((-1, 1), emptiest):
            is_full = cell in self._digits.cells
            rises = (0.6, 0.68) if is_full else (0,) if geometry.gap else (0.34, 0.44, 0.5)
            aside = (0.46 if is_full else 0.26) + plate.w / 2 / geometry.side
            for x, y in (*((0, way * rise) for rise in rises), (way * aside, 0)):
                yield plate.move_to(center=geometry.spot(cell, (x, y))).clamp(bounds), bool(x)

    def _costs_of_hiding(self) -> list[tuple[FRect, int]]:
        """What a tag should keep off, each with how bad it is to cover a point of it."""
        geometry, side, evidence = self._geometry, self._geometry.side, self._evidence
        edges = [mark for mark in evidence.found if mark.layer.on_edges]
        walls = {mark.place for mark in edges if mark.value == WALL}
        walls.update(*(point.edges for point in evidence.points))
        joins = (m.place for m in edges if m.value == JOIN and m not in self._plain_joins)
        numbers = map(self._corner, (*self._supposed_cells, *evidence.trail))
        written = (cell for cell in self._lit if self._view.marks.digits[cell])
        signs = [
            *self._signs,
            *self._digits.bubble_areas,
            *(geometry.edge_bar(wall, side * 0.8, self._width) for wall in walls),
            *(geometry.edge_bar(join, self._width * 4, side * 0.44) for join in joins),
            *(inset(FRect(centre, (0, 0)), -self._badge_radius) for centre in numbers),
            *(centred(geometry.cells[cell], side * 0.36, side * 0.56) for cell in written),
        ]
        pencilled = [
            centred(geometry.cells[cell], side * 0.72, side * 0.84) for cell in self._digits.cells
        ]
        shafts = [inset(FRect(spot, (0, 0)), -side * 0.1) for spot in self._arrow_spots]
        soft = [geometry.cells[cell] for cell in self._digits.cells | self._shaded]
        costs = (self._tags, 20), (signs, 10), (pencilled + shafts, 5), (soft, 1)
        return [(area, cost) for areas, cost in costs for area in areas]

    def _draw_keys(self, point: Point, key: str, colour: Colour) -> None:
        """Badge each group of causes. If they are many or small, neighbours share a badge."""
        groups = {min(cells): sorted(cells) for cells in self._groups(point)}
        firsts, neighbours = {*groups}, self._geometry.grid.neighbours
        is_few = len(firsts) <= MOST_BADGES and not self._has_small_tiles
        badged = [
            cell for cell in firsts if is_few or all(n > cell for n in firsts & {*neighbours[cell]})
        ]
        spots = (*BADGE_SPOTS, *SIDE_SPOTS) if self._tags else BADGE_SPOTS
        for cell in badged or _unringed_spot(self._geometry.grid, point):
            cells = [cell] if self._geometry.gap else groups.get(cell, [cell])
            corners = (Vector2(self._geometry.spot(*where)) for where in product(cells, spots))
            x, y = centre = min(corners, key=self._hidden_by_badge)
            draw_badge(self._canvas, (x, y), self._badge_radius, key, colour)
            self._badges.append(centre)

    def _hidden_by_badge(self, centre: Vector2) -> tuple[int, int, int]:
        """What a badge there would cover: badges or new edges, tags or signs, and arrows."""
        numbers = map(self._corner, (*self._supposed_cells, *self._evidence.trail))
        edges = (self._geometry.edges[m.place] for m in self._evidence.found if m.layer.on_edges)
        reach, plates = self._badge_radius * 1.7, (*self._tags, *self._signs)
        return (
            sum(dist(centre, other) < reach for other in (*self._badges, *numbers, *edges)),
            sum(inset(area, -self._badge_radius).collidepoint(centre) for area in plates),
            sum(dist(centre, spot) < reach for spot in self._arrow_spots),
        )

    def _draw_trail(self) -> None:
        """Draw a dotted path from the supposition, through its steps, to a dead end in one cell."""
        evidence = self._evidence
        ends = evidence.dead_end if len(evidence.dead_end) == 1 else ()
        stops = [self._corner(cell) for cell in (*self._supposed_cells, *evidence.trail, *ends)]
        for start, end in pairwise(map(Vector2, stops)):
            radius = self._width * 0.5
            strokes.draw_dotted(self._canvas, start, end, radius, radius * 5, self._gold)

    def _draw_numbers(self) -> None:
        """Badge the supposition with a question mark, and the steps of its trail with numbers."""
        labels = [(cell, "?") for cell in self._supposed_cells]
        labels += ((cell, str(number)) for number, cell in enumerate(self._evidence.trail, 1))
        seen = Counter[Cell]()
        for cell, label in labels:
            x, y = self._corner(cell)
            centre = x + seen[cell] * self._badge_radius * 2, y
            draw_badge(self._canvas, centre, self._badge_radius, label, self._palette.lantern)
            seen[cell] += 1

    @property
    def _supposed_cells(self) -> list[Cell]:
        return [self._view.puzzle.cell_of(mark) for mark in self._evidence.supposition[:1]]

    def _corner(self, cell: Cell) -> tuple[float, float]:
        return self._geometry.spot(cell, BADGE_SPOTS[-1])

    def _centres(self, cells: frozenset[Cell]) -> list[tuple[float, float]]:
        return [self._geometry.cells[cell].center for cell in cells]

    def _outline(self, cells: frozenset[Cell] | set[Cell], colour: Colour, margin: float) -> None:
        strokes.draw_outline(self._canvas, self._geometry, cells, colour, margin)


def _cost(costs: list[tuple[FRect, int]], place: tuple[FRect, bool]) -> int:
    plate, is_beside = place
    hidden = sum(prod(plate.clip(area).size) * cost for area, cost in costs)
    return round(hidden + is_beside * BESIDE_COST * prod(plate.size))


def _plain_joins(grid: Grid, evidence: Evidence) -> Move:
    """The joins to draw as the board does, as many gold ones would bury a region's picture."""
    joins = tuple(mark for mark in evidence.found if mark[::2] == (Layer.EDGES, JOIN))
    has_walls = any(mark[::2] == (Layer.EDGES, WALL) for mark in evidence.found)
    is_framed = all(evidence.frame.issuperset(grid.edges[join.place]) for join in joins)
    return joins if is_framed and has_walls and len(joins) > MOST_GOLD_JOINS else ()


def _unringed_spot(grid: Grid, point: Point) -> list[Cell]:
    """Where a point with no causes has its badge: on the first place that it draws or cites."""
    unshaded = (mark.place for mark in point.crossed if mark.layer is Layer.SHADING)
    ends = (cell for edge in point.edges for cell in grid.edges[edge])
    return sorted({*unshaded}.union(*point.ghosts, *point.places) or ends)[:1]
