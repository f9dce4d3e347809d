"""Takes screenshots of this game's own window, whose tiles no practice grid imitates well."""

from collections.abc import Iterator
from random import Random

import pygame
from PIL import Image

from game.board.state import Game
from game.progress.journey import CHAPTERS
from game.puzzle import engine
from game.puzzle.bits import mask_of
from game.puzzle.layers import COLOURS, Layer
from game.puzzle.model import DEALT_LEVELS, PuzzleSpec, Write
from game.reading.picture.lattice import find_lattices
from game.reading.picture.reader import ROUNDS
from game.reading.picture.squares import find_squares
from game.reading.picture.straighten import straighten
from game.scenes import routes
from game.ui.theme import THEMES
from tools.make_pictures import first_start
from tools.practice.capture import captured
from tools.practice.lessons import Answer, Lesson, Role, lesson

WINDOWS = (1280, 800), (800, 600), (480, 800)


def window_lessons(seeds: range) -> list[Lesson]:
    """Two of each screenshot: one sharp, and one spoiled."""
    lessons: list[Lesson] = []
    with first_start() as manager:
        for chance in map(Random, seeds):
            game, surface = _game_in_play(chance), pygame.Surface(chance.choice(WINDOWS))
            theme, sky = chance.choice(list(THEMES)), chance.randrange(len(CHAPTERS))
            manager.session.change(theme=theme, sky=sky, reduced_motion=True)
            manager.resize(surface.size)
            manager.go(routes.Play(game))
            manager.draw(surface)
            picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            lessons += _lessons_of(picture, game, chance)
    return lessons


def _game_in_play(chance: Random) -> Game:
    spec = PuzzleSpec("renzoku", chance.randint(4, 9), chance.choice(DEALT_LEVELS[:2]))
    game = Game(next(engine.fresh_puzzles(spec, chance.getrandbits(32))), spec.level)
    grid, solution = game.puzzle.grid, engine.solve(game.puzzle).solutions[0].digits
    filled, noted = chance.uniform(-0.15, 1), chance.choice((0, 0.4, 1))
    wrong, coloured = chance.choice((0, 0, 0.12)), chance.choice((0, 0, 0, 0.2))
    writes = []
    for cell in [cell for cell in grid.cells if not game.puzzle.givens[cell]][1:]:
        if chance.random() < filled:
            digit = chance.choice(grid.digits) if chance.random() < wrong else solution[cell]
            writes.append(Write(Layer.DIGITS, cell, digit))
        elif chance.random() < noted:
            digits = chance.sample(grid.digits, chance.choice((1, 2, chance.choice(grid.digits))))
            writes.append(Write(Layer.NOTES, cell, mask_of(digits)))
    painted = (cell for cell in grid.cells if chance.random() < coloured)
    writes += (Write(Layer.COLOURS, cell, 1 << chance.choice(COLOURS)) for cell in painted)
    game.play(writes)
    game.selected = chance.choice(grid.cells)
    return game


def _lessons_of(picture: Image.Image, game: Game, chance: Random) -> Iterator[Lesson]:
    size, givens = game.puzzle.size, game.puzzle.givens
    answers = {
        cell: Answer(Role.GIVEN if givens[cell] else Role.PLAYER, digit)
        for cell, digit in enumerate(game.marks.digits)
        if digit
    }
    for lattice in find_lattices(find_squares(picture, ROUNDS[0]))[:1]:
        if lattice.rows == lattice.columns == size:
            board = straighten(picture, lattice)
            for copy in board, captured(board, board.width, chance.random() < 0.2, chance):
                yield lesson(copy, size, lattice.cell_share, answers)
