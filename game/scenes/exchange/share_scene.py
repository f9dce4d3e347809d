"""The ways to pass a puzzle on: a link, a picture, its ID, a PDF, or a copy in the workshop."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.links import sudokupad
from game.links.rules_text import rules_text
from game.printing.export import save_new_picture
from game.printing.sheet import Sheet
from game.progress import ranking
from game.puzzle import engine
from game.puzzle.byline import NO_BYLINE, Byline
from game.puzzle.kinds import kind_of
from game.puzzle.model import DEALT_LEVELS, Marks, Puzzle, Verdict
from game.scenes import routes
from game.scenes.exchange.byline_fields import BylineFields
from game.scenes.exchange.sharing import copy, put_on_clipboard
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import BoardWidget, covered, fitted, thumbnail
from game.storage.folders import print_folder
from game.ui import icons
from game.ui.buttons import Button, Look, Switch, titled_page
from game.ui.input import Action, Key
from game.ui.layout import GAP, TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.text_field import TextEditor
from game.ui.widgets import Card, Widget
from game.worker import Job, WorkerError

PADDING, SWITCH = 14, 58
EDIT_WARNING = (
    "The workshop can show the solution, so this counts as a hint. "
    "You can still finish the game, but it will not be flawless or set a best time."
)


class ShareScene(Scene):
    def __init__(self, session: Session, route: routes.Share) -> None:
        super().__init__(session)
        self._puzzle, self._game, self._back = route.puzzle, route.game, route.back
        draft = session.store.drafts.find(route.puzzle)
        self._fields = BylineFields(session.store.drafts, draft) if draft else None
        self._with_marks = False
        self._solving: Job[Verdict] | None = None  # for a link, which holds the solution

    @property
    def editor(self) -> TextEditor | None:
        return self._fields.editors.get(self.focus or "") if self._fields else None

    def default_button(self) -> str:
        return "copy-link"

    def compose(self) -> Iterator[Widget]:
        screen, ways = self.session.screen, list(self._ways())
        page = screen.page(520, 800) if screen.portrait else screen.page(780, 570)
        body = yield from titled_page(page, "Share", self._back)
        heights = [TOUCH, TOUCH] * bool(self._fields) + [SWITCH] * bool(self._progress)
        board, options, choices = _layout(inset(body, PADDING), heights, screen.portrait)
        yield Card(body)
        yield self._board(board)
        if self._fields:
            yield from self._fields.widgets(options[:2], partial(setattr, self, "focus"))
        if self._progress:
            yield Switch(
                options[-1],
                "my-marks",
                "My marks",
                partial(setattr, self, "_with_marks", not self._with_marks),
                caption="In the link, picture and PDF",
                on=self._with_marks,
            )
        for button, area in zip(ways, rows(choices, len(ways)), strict=True):
            yield replace(button, area=area)

    def on_key(self, key: Key) -> Route | None:
        if self.editor and key.action is Action.BACK:
            self.focus = None
            return None
        leaves_field = self.editor and key.action is Action.ENTER
        return super().on_key(Key(Action.TAB) if leaves_field else key)

    def update(self, seconds: float) -> Route | None:
        if (job := self._solving) and job.done:
            self._solving = None
            self.refresh()
            try:
                self._copy_link(self._sudokupad_link(job.result().solutions[0]))
            except WorkerError as error:
                return routes.Notice("No link was made", str(error), self.here())
        return super().update(seconds)

    def leave(self) -> None:
        if self._solving:
            self._solving.cancel()
        self._solving = None

    @property
    def _byline(self) -> Byline:
        return self._fields.draft.byline if self._fields else NO_BYLINE

    @property
    def _progress(self) -> dict[Puzzle, Marks]:
        """The marks of an unfinished game, if it has any."""
        game = self._game
        under_way = game and not game.solved and game.marks != game.puzzle.start
        return {game.puzzle: game.marks} if game and under_way else {}

    @property
    def _sheet(self) -> Sheet:
        return Sheet(byline=self._byline, progress=self._progress if self._with_marks else {})

    def _board(self, area: FRect) -> BoardWidget:
        """The puzzle, face down while the clock of its game is stopped."""
        puzzle, scale = self._puzzle, self.session.screen.scale
        if self._game and not self._game.solved:
            return fitted(area, covered(puzzle), scale)
        return thumbnail(area, puzzle, puzzle.start, scale)

    def _ways(self) -> Iterator[Button]:
        kind = kind_of(self._puzzle)
        label, caption = "Making it…" if self._solving else "Copy a link", "To play on SudokuPad"
        first = _way("copy-link", icons.SHARE, label, caption, self._start_link)
        yield replace(first, look=Look.PRIMARY)
        yield _way("save-picture", icons.CAMERA, "Save a picture", "As a PNG", self._save_picture)
        yield _way("print", icons.PRINTER, "Print", "As a PDF", self._print)
        yield _way("copy-rules", icons.LIST, "Copy the rules", "For a message", self._copy_rules)
        copy_id = partial(copy, self.session, self._puzzle)
        by_id = _way("copy-id", icons.CLIPBOARD, "Copy the ID", "To paste into this game", copy_id)
        yield replace(by_id, shortcut=Action.COPY)
        if link := kind.link:
            copy_link = partial(self._copy_link, link.address(self._puzzle))
            yield _way("copy-unequal", icons.LINK, "Unequal link", f"For {link.site}", copy_link)
        if self._game and kind.drafting:
            yield _way("edit", icons.PENCIL, "Edit", "Change a copy in the workshop", self._edit)

    def _start_link(self) -> None:
        self._solving = self._solving or self.session.worker.submit(engine.solve, self._puzzle)

    def _sudokupad_link(self, solution: Marks) -> str:
        progress = self._sheet.progress.get(self._puzzle)
        return sudokupad.address(self._puzzle, solution, self._byline, progress)

    def _copy_link(self, link: str) -> None:
        put_on_clipboard(self.session, link, "The link is on the clipboard")

    def _copy_rules(self) -> None:
        text = rules_text(self._puzzle, self._byline)
        put_on_clipboard(self.session, text, "The rules are on the clipboard")

    def _save_picture(self) -> Route:
        save = partial(save_new_picture, self._puzzle, self._sheet, print_folder())
        return routes.SaveFile(save, self.here(), "picture")

    def _print(self) -> Route:
        game = self._game
        # New puzzles may fill the page, but not under a setter's name.
        fills = game and game.level in DEALT_LEVELS and not any(self._byline)
        more = game.spec if game and fills else None
        return routes.Print([self._puzzle], more, self._back, self._sheet, self._progress)

    def _edit(self) -> Route:
        """Open the workshop, asking first if that would cost the game a hint."""
        edit = partial(routes.Edit, self._puzzle)
        if self._game and ranking.solution_costs_a_hint(self._game):
            offers = {"Edit": edit}
            title = "Edit this puzzle?"
            return routes.Notice(title, EDIT_WARNING, self.here(), offers, dismiss="Cancel")
        return edit()


def _way(
    name: str, icon: icons.Icon, label: str, caption: str, act: Callable[[], Route | None]
) -> Button:
    return Button(FRect(), name, label, act, icon=icon, caption=caption)


def _layout(area: FRect, heights: list[int], portrait: bool) -> tuple[FRect, list[FRect], FRect]:
    """The places of the board, of options of these heights, and of the ways to share."""
    needed = sum(heights) + GAP * (len(heights) - 1)
    if portrait:
        preview, ways = rows(area, [max(needed, 170 if heights else 240), None], PADDING)
        board, options = columns(preview, [preview.h, None], PADDING)
    else:
        preview, ways = columns(area, 2, 2 * PADDING)
        board, options = rows(preview, [None, needed], PADDING)
    if not heights:
        return preview, [], ways
    return board, rows(centred(options, options.w, needed), heights), ways
