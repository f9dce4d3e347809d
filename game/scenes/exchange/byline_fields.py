"""The two fields in which a setter types a draft's title and author."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.board.draft import Draft
from game.puzzle.byline import MAX_LENGTH, Byline, one_line
from game.storage.drafts import Drafts
from game.ui.text_field import TextEditor, TextField


class BylineFields:
    def __init__(self, drafts: Drafts, draft: Draft) -> None:
        self._drafts, self.draft = drafts, draft
        self.editors = {
            name: TextEditor(text, MAX_LENGTH, one_line, self._save)
            for name, text in draft.byline._asdict().items()
        }

    def widgets(self, areas: list[FRect], focus: Callable[[str], None]) -> Iterator[TextField]:
        for (name, editor), slot in zip(self.editors.items(), areas, strict=True):
            yield TextField(
                slot,
                name,
                name.title(),
                partial(focus, name),
                text=editor.text,
                caret=editor.caret,
                selected=editor.selected,
            )

    def _save(self) -> None:
        self.draft.byline = Byline(*(editor.text.strip() for editor in self.editors.values()))
        self._drafts.save(self.draft)
