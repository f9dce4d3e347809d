"""The step before a PDF with solutions: counts a hint in each game whose puzzle it holds."""

from game.progress import ranking
from game.puzzle.model import Puzzle
from game.scenes import routes
from game.scenes.common.waiting import JobScene, PdfScene
from game.scenes.exchange.sharing import report_solution_shown
from game.scenes.session import Session
from game.ui.route import Route


class PrintSolutionsScene(JobScene[set[Puzzle]]):
    """The worker searches the puzzles, as a file may hold many thousands that are not yet read."""

    title = PdfScene.title

    def __init__(self, session: Session, route: routes.PrintSolutions) -> None:
        wanted = ranking.ids_at_stake(session.store.games)
        job = session.worker.submit(ranking.puzzles_with_ids, route.puzzles, wanted)
        super().__init__(session, route.then.back, "Nothing was printed", job)
        self._then = route.then

    def finish(self, result: set[Puzzle]) -> Route:
        report_solution_shown(self.session, *result)
        return self._then
