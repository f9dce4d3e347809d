"""The clauses of a sentence that say what a step strikes, and what it leaves."""

from collections import defaultdict

from game.puzzle.phrases import one_of
from game.puzzle.renzoku.hinting.premises import Detail
from game.puzzle.renzoku.hinting.wording import Mentions, is_few, joined
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Removals


class Outcomes:
    def __init__(self, position: Position, mentions: Mentions, detail: Detail) -> None:
        self.position, self.mentions, self.detail = position, mentions, detail

    def losses(self, removes: Removals) -> str:
        self.mentions.show(removes)
        if self.detail is Detail.BARE:
            return "the crossed-out candidates go"
        return joined(self.denials(removes))

    def denials(self, removes: Removals) -> list[str]:
        cells_losing = defaultdict(list)
        for cell, digits in removes.items():
            cells_losing[digits].append(cell)
        return [
            f"{self.mentions.names(cells)} cannot be {one_of(lost)}"
            for lost, cells in cells_losing.items()
        ]

    def result(self, removes: Removals) -> str:
        return self.losses(removes) + self.leaving(removes)

    def leaving(self, removes: Removals) -> str:
        """What is left, if one cell loses digits and is down to a few."""
        (cell, lost), *others = removes.items()
        left = self.position.candidates[cell] & ~lost
        worth_saying = is_few(left) and not others and self.detail is not Detail.BARE
        return f", which leaves {one_of(left)}" if worth_saying else ""
