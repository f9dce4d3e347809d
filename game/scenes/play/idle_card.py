"""The card that shows while there is nothing else to say: stars, par and the puzzle's idea."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.progress.chapter_ideas import IDEAS
from game.progress.journey import journey_puzzle_of
from game.progress.stars import MOST_STARS, par, stars
from game.puzzle.kinds import kind_of, published_as
from game.scenes.common.wording import clock_text
from game.scenes.play.message import PADDING, fitted_card
from game.scenes.session import Session
from game.ui.canvas import Align
from game.ui.festival import draw_star
from game.ui.layout import columns, inset, rows
from game.ui.widgets import HEADING, Card, Drawing, Label, Widget, paragraph

STAR_SIZE = 30
COMFORTABLE_TEXT = 14  # below this size, the card says less


def stars_possible(game: Game) -> int:
    return stars(game.spec, game.seconds, game.hints_used)


def idle_card(room: FRect, game: Game, session: Session) -> Iterator[Widget]:
    palette, top = session.palette, STAR_SIZE + (16 if session.screen.portrait else 26)
    for text in _texts(game):
        card, style = fitted_card(room, session.screen, top + 10, text)
        if style.size >= COMFORTABLE_TEXT:
            break
    header, body, _ = rows(inset(card, PADDING, 0), [top, None, 6], gap=0)
    left, right = columns(inset(header, 0, 8), [(STAR_SIZE + 3) * MOST_STARS, None])
    yield Card(card)
    for index, slot in enumerate(columns(left, MOST_STARS, gap=0)):
        earned = index < stars_possible(game)
        yield Drawing(partial(draw_star, centre=slot.center, side=STAR_SIZE, earned=earned))
    yield Label(right, _target_text(game, session), HEADING, palette.muted, Align.END)
    yield paragraph(body, text, style)


def _target_text(game: Game, session: Session) -> str:
    if game.hints_used:
        return f"{game.hints_used} hint{'s' * (game.hints_used > 1)} used"
    return "" if session.settings.hide_timer else f"par {clock_text(par(game.spec))}"


def _texts(game: Game) -> list[str]:
    """What the card could say, the fullest first: the chapter's idea, the authors, the rules."""
    puzzle, guide = game.puzzle, kind_of(game.puzzle).guide
    rules = guide.reminder(puzzle)
    if known := published_as(puzzle):
        return [f"By {known.authors}. {rules}"]
    if entry := journey_puzzle_of(puzzle):
        idea = IDEAS[entry.chapter.number]
        return [f"{idea}\n{rules}", rules] if guide.always_remind else [idea]
    return [rules]
