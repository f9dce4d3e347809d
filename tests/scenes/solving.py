"""Enters a whole solution the way that a person would."""

from game.board.state import Game
from game.progress.journey import ALL_PUZZLES
from game.puzzle import engine
from game.puzzle.layers import JOIN, SHADED, WALL
from game.scenes import routes
from tests.scenes.player import FRAME, Player


def solution_of(player):
    return engine.solve(player.game.puzzle).solutions[0]


def to_mark(player, layer, value):
    """The places that still lack this mark of the solution, as each comes to its turn."""
    for place, mark in enumerate(getattr(solution_of(player), layer)):
        if mark == value and getattr(player.game.marks, layer)[place] != value:
            yield place


def solve_by_pointer(player):
    """Regions, if there are any, are made of walls."""
    if "Regions" in player.buttons:
        player.click("Regions")
        for edge in to_mark(player, "edges", WALL):
            player.drag(player.scene.board.geometry.edges[edge])
        player.click("Shade")
        for cell in to_mark(player, "shading", SHADED):
            player.tap(cell)
        player.click("Digits")
    for digit in player.game.puzzle.grid.digits:
        for cell in to_mark(player, "digits", digit):
            player.tap(cell)
            player.click(str(digit))


def solve_by_keyboard(player):
    """Regions, if there are any, are made of joins."""
    if "Regions" in player.buttons:
        player.press("r")
        for edge in to_mark(player, "edges", JOIN):
            a, b = player.game.puzzle.grid.edges[edge]
            player.walk_to(a)
            player.press("ctrl+right" if b == a + 1 else "ctrl+down")
        player.press("s")
        for cell in to_mark(player, "shading", SHADED):
            player.walk_to(cell)
            player.press("space")
    for cell, digit in enumerate(solution_of(player).digits):
        if not player.game.marks.digits[cell]:
            player.walk_to(cell)
            player.press(str(digit))


def enter_by_pointer(player, puzzle):
    """From the workshop's door, copies a puzzle's clues and says that it is done."""
    player.click(puzzle.kind.title(), f"{puzzle.size}×{puzzle.size}", "Copy a puzzle")
    geometry = player.scene.board.geometry
    if puzzle.kind == "kurodoku":
        for cell, target in sorted(puzzle.arrows):
            player.drag(geometry.cells[cell].center, geometry.cells[target].center)
        player.click("Shade")
        for cell in puzzle.shaded:
            player.tap(cell)
        player.click("Walls")
    for edge in puzzle.walls if puzzle.kind == "kurodoku" else puzzle.dots:
        player.drag(geometry.edges[edge])
    for cell, digit in enumerate(puzzle.givens):
        if digit:
            player.tap(cell)
            player.click(str(digit))
    player.click("Done")


def travelled(solved, hinted=()):
    """A player at Home who has solved so many of the Journey's puzzles."""
    player = Player()
    for stage in ALL_PUZZLES[:solved]:
        game = Game(stage.puzzle, stage.spec.level)
        game.hints_used = int(stage in hinted)
        player.store.records.finish(game)
    player.manager.go(routes.Home())
    return player


def frames_drawn(player, seconds):
    """How many of the coming frames have anything new to show."""
    drawn = 0
    player.look()
    for _ in range(round(seconds / FRAME)):
        player.wait(FRAME)
        drawn += player.scene.needs_drawing
        player.scene.needs_drawing = False
    return drawn
