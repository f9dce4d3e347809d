"""Esc closes what is open, one thing at a time, before it leaves."""

import pytest

from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from tests.scenes.player import Player, fresh_game


def test_it_closes_a_why_then_the_hint_and_then_leaves():
    player = Player(fresh_game(PuzzleSpec("renzoku", 6, Level.MEDIUM)))
    while "Why?" not in player.buttons:
        player.press("h")
    hint = player.reads()
    player.press("w")
    assert player.reads() != hint
    player.press("escape")
    assert player.reads() == hint
    player.press("escape")
    assert (player.at, "Why?" in player.buttons) == ("Play", False)
    player.press("escape")
    assert player.at == "Home"


def test_it_closes_a_why_in_a_lesson():
    player = Player(routes.OpenLesson("fork", routes.Home()))
    player.click("Answer")
    answer = player.reads()
    player.press("w")
    assert player.reads() != answer
    player.press("escape")
    assert player.reads() == answer


@pytest.mark.parametrize("opener", ["Check", "Pause", "2"])
def test_it_closes_a_card_or_lets_a_digit_go(player, opener):
    resting = player.reads()
    player.click(opener)
    assert player.reads() != resting
    player.press("escape")
    assert player.reads() == resting
    player.press("escape")
    assert player.at == "Home"


def test_the_back_button_leaves_at_once(player):
    player.click("2", "Check", "Back")
    assert player.at == "Home"
