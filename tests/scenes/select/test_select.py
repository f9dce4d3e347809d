from game.board.state import Game
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level
from game.scenes import routes
from tests.scenes.player import Player
from tests.stocked import stocked


def test_the_original_shows_only_the_stars_that_were_won_on_it():
    player = Player()

    def button_after(puzzle, hints):
        game = Game(puzzle, Level.BEYOND)
        game.seconds, game.hints_used = 60.0, hints
        player.store.records.finish(game)
        player.manager.go(routes.Select("kurodoku"))
        return player.pixels(player.buttons["The original"].area)

    player.manager.go(routes.Select("kurodoku"))
    unsolved = player.pixels(player.buttons["The original"].area)
    other, *_ = stocked(9, Level.HARD)
    assert button_after(other, hints=1) == unsolved
    one_star = button_after(original(), hints=9)
    assert unsolved != one_star != button_after(original(), hints=1)
