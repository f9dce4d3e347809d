"""The card that shows while there is nothing else to say: stars, par and the puzzle's idea."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.progress.chapter_ideas import IDEAS
from game.progress.journey import journey_puzzle_of
from game.progress.stars import MOST_STARS, par, stars
from game.puzzle.kinds import kind_of, published_as
from game.puzzle.teaching.phrases import counted
from game.scenes.common.wording import clock_text
from game.scenes.play.message import PADDING, fitted_card
from game.scenes.session import Session
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_star
from game.ui.layout import columns, inset, rows
from game.ui.text_layout import LEADING
from game.ui.widgets import HEADING, Card, Drawing, Label, Widget

STAR_SIZE = 30
BULLET = 16  # the indent of a list
COMFORTABLE_TEXT = 13  # below this size, the card says less


def stars_possible(game: Game) -> int:
    return stars(game.spec, game.seconds, game.hints_used)


def idle_card(room: FRect, game: Game, session: Session) -> Iterator[Widget]:
    palette, top = session.palette, STAR_SIZE + (16 if session.screen.portrait else 20)
    for points in _wordings(game):
        indent = BULLET * (len(points) > 1)
        card, style = fitted_card(inset(room, indent / 2, 0), session.screen, top + 10, *points)
        if style.size >= COMFORTABLE_TEXT:
            break
    card = inset(card, -indent / 2, 0)
    header, body, _ = rows(inset(card, PADDING, 0), [top, None, 6], gap=0)
    left, right = columns(inset(header, 0, 8), [(STAR_SIZE + 3) * MOST_STARS, None])
    yield Card(card)
    for index, slot in enumerate(columns(left, MOST_STARS, gap=0)):
        earned = index < stars_possible(game)
        yield Drawing(partial(draw_star, centre=slot.center, side=STAR_SIZE, earned=earned))
    yield Label(right, _target_text(game, session), HEADING, palette.muted, Align.END)
    yield Drawing(partial(_draw_points, points, body, style, indent))


def _draw_points(
    points: list[str], area: FRect, style: Style, indent: float, canvas: Canvas
) -> None:
    """Draw paragraphs, with a bullet before each if they are indented."""
    palette, top = canvas.palette, area.y
    for point in points:
        if indent:
            canvas.discs([(area.x + 4, top + style.size * LEADING / 2)], 3, palette.accent)
        rest = FRect(area.x + indent, top, area.w - indent, area.bottom - top)
        top += canvas.text(point, rest, style, palette.ink, Align.START, Align.START) + 4


def _target_text(game: Game, session: Session) -> str:
    if game.hints_used:
        return f"{counted(game.hints_used, 'hint')} used"
    return "" if session.settings.hide_timer else f"par {clock_text(par(game.spec))}"


def _wordings(game: Game) -> list[list[str]]:
    """The points that the card could make, the roomiest wording first."""
    puzzle, guide = game.puzzle, kind_of(game.puzzle).guide
    first, *rest = rules = guide.reminder(puzzle)
    if known := published_as(puzzle):
        rules = [f"By {known.authors}. {first}", *rest]
    elif entry := journey_puzzle_of(puzzle):
        idea = IDEAS[entry.chapter.number]
        if not guide.always_remind:
            return [[idea]]
        return [[idea, *rules], [idea, " ".join(rules)], [" ".join(rules)]]
    return [rules, [" ".join(rules)]]
