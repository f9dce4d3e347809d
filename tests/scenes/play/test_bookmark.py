"""A digit that a hint proves is on trial only if a digit on trial led to it."""

from game.puzzle import engine
from tests.scenes.gestures import digit
from tests.scenes.player import Player, game_of


def on_trial(player):
    game = player.game
    pairs = enumerate(zip(game.marks.digits, game.bookmark.digits, strict=True))
    return {game.puzzle.grid.name(cell) for cell, (now, then) in pairs if now != then}


def test_hints_after_a_bookmark_are_not_on_trial_and_survive_a_rewind(player):
    player.press("b", "h", "h", "h")
    proven = player.game.marks.digits
    assert (proven.count(0), on_trial(player)) == (11, set())
    cell = proven.index(0)
    player.tap(cell)
    player.press(str(engine.solve(player.game.puzzle).solutions[0].digits[cell]), "b")
    assert player.game.marks.digits == proven


def test_a_guess_elsewhere_does_not_put_a_hint_on_trial(player):
    player.press("b")
    player.write(r4c1=4)
    player.tap("r1c2")
    player.press("h")
    assert (digit(player, "r1c2"), on_trial(player)) == (2, {"r4c1"})


def test_a_hint_that_a_guess_led_to_is_on_trial(player):
    player.press("b")
    player.write(r1c3=4)
    player.tap("r1c4")
    player.press("h")
    assert (digit(player, "r1c4"), on_trial(player)) == (3, {"r1c3", "r1c4"})


def test_a_hint_that_follows_as_simply_without_the_guess_is_not_on_trial():
    cells = "0R,2RDL,0L,0R,0L,0RD,0UL,0,0R,0DL,0UD,0,0,0D,0U,0UR,0L,0R,0UDL,0,0R,0L,0R,0URL,0L,"
    player = Player(game_of(f"5a:{cells}"))
    player.press("b")
    player.write(r2c3=5)
    player.press("h")
    assert (digit(player, "r2c1"), on_trial(player)) == (4, {"r2c3"})
