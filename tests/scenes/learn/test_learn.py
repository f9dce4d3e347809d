"""The list of lessons."""

import re

import pytest

from game.puzzle.kinds import KINDS
from game.puzzle.teaching.course import LESSONS
from game.scenes import routes
from game.scenes.learn.help_scene import topics_by_tab
from game.scenes.learn.pictures import CORNERS, ROWS
from game.scenes.views.kinds import KIND_VIEWS
from game.ui import icons
from tests.scenes.player import Player


def test_each_lesson_has_a_picture_of_its_own():
    pictures = ROWS | CORNERS
    assert pictures.keys() == LESSONS.keys()
    assert len(set(pictures.values())) == len(LESSONS)


@pytest.mark.parametrize("kind", ["renzoku", "kurodoku"])
def test_no_rule_is_called_by_its_code_and_back_returns_to_the_same_list(kind):
    player, lesson = Player(routes.Learn()), KINDS[kind].lessons[2]
    player.click(KINDS[kind].title)
    words = player.reads()
    player.click(lesson.title)
    assert not re.search(r"\b[KR]\d\b", f"{words} {player.reads()}")
    player.click("Back")
    assert player.reads() == words


@pytest.mark.parametrize("kind", ["renzoku", "kurodoku"])
def test_each_technique_of_the_guide_has_a_picture_that_breaks_no_rule(kind):
    for topic in topics_by_tab(kind)["techniques"]:
        assert topic.sketch, topic.heading
        assert not KIND_VIEWS[kind].sketch(topic.sketch).view.conflicts, topic.heading


@pytest.mark.parametrize("kind", ["renzoku", "kurodoku"])
def test_every_control_names_an_icon(kind):
    for topic in topics_by_tab(kind)["controls"]:
        assert isinstance(getattr(icons, topic.icon), icons.Icon), topic.heading
