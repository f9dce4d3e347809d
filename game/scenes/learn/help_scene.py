"""The How to play screen: rules, controls, techniques and tips."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.puzzle.teaching.guide import Topic
from game.scenes.common.shared_buttons import kind_switch
from game.scenes.common.wording import level_name
from game.scenes.learn.controls_guide import CONTROLS
from game.scenes.learn.pictures import CORNERS
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import illustration
from game.scenes.views.kinds import KIND_VIEWS
from game.ui import icons
from game.ui.buttons import choices, titled_page
from game.ui.canvas import Align, Style
from game.ui.festival import draw_icon_tile
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.paging import Pager
from game.ui.route import Route
from game.ui.widgets import HEADING, Card, Drawing, Label, Widget, paragraph


def topics_by_tab(kind: str) -> dict[str, Sequence[Topic]]:
    guide = KINDS[kind].guide
    techniques = {
        one.topic: one.topic._replace(
            heading=f"{level_name(one.level)} · {one.topic.heading}",
            sketch=one.topic.sketch or CORNERS.get(one.lesson or "", ""),
        )
        for one in KINDS[kind].techniques
        if one.topic
    }
    return {
        "rules": guide.rules,
        "controls": [*guide.tools, *CONTROLS],
        "techniques": list(techniques.values()),
        "tips": guide.tips,
    }


class HelpScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session, back: Route, kind: str) -> None:
        super().__init__(session)
        self._back = back
        self._switch(kind)

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(), "How to play", self._back)
        if screen.portrait:
            kinds, tabs, body = rows(body, [TOUCH, TOUCH, None], 10)
        else:
            tabs, body = rows(body, [TOUCH, None], 12)
            kinds, tabs = columns(tabs, [250, None], 32)
        yield from kind_switch(kinds, self._kind, self._switch)
        yield from choices(
            tabs, "tab", {name: name.title() for name in self._tabs}, self._tab, self._open
        )
        topics = self._tabs[self._tab]
        room = 4 if any(topic.sketch for topic in topics) or screen.portrait else 6
        across = 1 if screen.portrait else 2
        shown, paging = self._pager.lay_out(topics, body, across, room // across)
        for topic, area in shown:
            yield from self._topic(topic, area)
        yield from paging

    def _switch(self, kind: str) -> None:
        self._kind, self._tabs = kind, topics_by_tab(kind)
        self._open("rules")

    def _open(self, tab: str) -> None:
        self._tab = tab
        self._pager = Pager()

    def _topic(self, topic: Topic, area: FRect) -> Iterator[Widget]:
        screen, inside = self.session.screen, inset(area, 16, 11)
        yield Card(area)
        if topic.icon:
            icon = getattr(icons, topic.icon)
            side, inside = columns(inside, [44, None], 12)
            yield Drawing(partial(draw_icon_tile, area=side.move_to(h=46), icon=icon))
        heading, words = rows(inside, [24, None], 3)
        if topic.sketch:
            picture = KIND_VIEWS[self._kind].sketch(topic.sketch)
            if screen.portrait or picture.crop[0] > 1:
                words, frame = columns(words, [None, words.w * 0.43], 12)
            else:
                words, frame = rows(words, [None, max(74, words.h - 80)], 4)
            yield illustration(frame, picture, screen.scale)
        yield Label(heading, topic.heading, HEADING, self.session.palette.accent, Align.START)
        yield paragraph(words, topic.text, Style(14.5))
