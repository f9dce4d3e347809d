"""Gestures and readings that the tests of the play scene share."""

import pygame

from game.board.state import Game
from game.puzzle.grid import digits_in
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level
from tests.scenes.player import WINDOWS, Player, key_event


def through(player, *cells, **options):
    player.drag(*(player.area(cell).center for cell in cells), **options)


def tap_with(player, modifier, *cells):
    """The modifier is a key's name, such as "lctrl"."""
    player.send(key_event(pygame.KEYDOWN, modifier))
    through(player, *cells)
    player.send(key_event(pygame.KEYUP, modifier))


def press_long(player, point, *onward):
    player.pointer(pygame.MOUSEBUTTONDOWN, point, touch=True)
    player.wait(1)
    for later in onward:
        player.pointer(pygame.MOUSEMOTION, later, touch=True)
    player.pointer(pygame.MOUSEBUTTONUP, (point, *onward)[-1], touch=True)


def selected(player):
    return set(map(player.game.puzzle.grid.name, player.game.selection.cells))


def on(player, layer, cell):
    """A cell's notes, corner marks or colours."""
    return digits_in(player.game.marks[layer][player.cell(cell)])


def notes(player, cell):
    return on(player, "notes", cell)


def digit(player, cell):
    return player.game.marks.digits[player.cell(cell)]


def the_original(window=WINDOWS[0]):
    player = Player(window=window)
    player.session.worker.held = True  # solving it would be slow
    player.open(Game(original(), Level.BEYOND))
    return player
