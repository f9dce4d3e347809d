"""Ordinary play: every move is saved, and a win is recorded."""

from game.board.state import Game
from game.progress import ranking
from game.progress.journey import Progress, journey_puzzle_of
from game.progress.ranking import Result
from game.puzzle.kinds import kind_of, published_as
from game.puzzle.model import Move, Puzzle
from game.scenes import routes
from game.scenes.common.wording import clock_text, game_name, spec_text
from game.scenes.play.modes.mode import Mode
from game.scenes.review.opening import review_route
from game.scenes.session import Session
from game.ui.route import Route

SAVING_INTERVAL = 5  # seconds of thinking that a crash may cost the clock


class NormalMode(Mode):
    actions: tuple[str, ...] = (
        "notes",
        "fill",
        "erase",
        "undo",
        "redo",
        "reset",
        "bookmark",
        "check",
        "hint",
    )
    assisted = True

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session, game)
        self._result: Result | None = None
        self.timed = bool(game.day)
        self._journey = (
            session.store.records.journey() if journey_puzzle_of(game.puzzle) else Progress()
        )
        self.changed(())

    def heading(self) -> tuple[str, str]:
        game, caption = self.game, kind_of(self.game.puzzle).guide.caption
        name = f"{game_name(game)} · {caption(game.puzzle.size)}" if caption else game_name(game)
        entry = None if published_as(game.puzzle) else journey_puzzle_of(game.puzzle)
        return name, entry.chapter.title if entry else spec_text(game.spec)

    def clock(self) -> str:
        return "" if self.session.settings.hide_timer else clock_text(self.game.seconds)

    def shared(self) -> Puzzle:
        return self.game.puzzle

    def tick(self, seconds: float) -> None:
        self.game.seconds += seconds
        if self.game.seconds - self.saved_at > SAVING_INTERVAL:
            self.save_time()

    def changed(self, move: Move) -> None:
        ranking.on_move(self.game)
        if self.game.solved:
            self._result = self.session.store.records.finish(self.game)
        else:
            self.session.store.games.save(self.game)

    def won(self) -> routes.Victory | None:
        return routes.Victory(self.game, self._result, self._journey) if self._result else None

    def review(self) -> Route | None:
        return review_route(self.session, self.game.token, self.won() or routes.Home())

    def leave(self) -> None:
        self.save_time()
