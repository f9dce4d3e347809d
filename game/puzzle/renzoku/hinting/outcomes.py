"""The clauses of a sentence that say what a step strikes, and what it leaves."""

from collections import defaultdict
from collections.abc import Mapping

from game.puzzle.grid import Cell, Digits
from game.puzzle.renzoku.hinting.premises import Detail
from game.puzzle.renzoku.hinting.wording import FEW, Mentions, is_few, joined
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Removals
from game.puzzle.teaching.phrases import one_of


class Outcomes:
    def __init__(self, position: Position, mentions: Mentions, detail: Detail) -> None:
        self.position, self.mentions, self.detail = position, mentions, detail

    def losses(self, removes: Removals) -> str:
        self.mentions.show(removes)
        if self.detail is Detail.BARE:
            return "the crossed-out candidates go"
        return joined(self.denials(removes))

    def denials(self, removes: Removals) -> list[str]:
        return [
            f"{self.mentions.names(cells)} cannot be {one_of(lost)}"
            for lost, cells in _alike(removes).items()
        ]

    def result(self, removes: Removals) -> str:
        return self.losses(removes) + self.leaving(removes)

    def remainder(self, removes: Removals) -> str:
        """What the cells are left with, if that is no more to say than what they lose."""
        left = {cell: self.position.candidates[cell] & ~lost for cell, lost in removes.items()}
        kept, lost = (sum(map(int.bit_count, some.values())) for some in (left, removes))
        if kept > max(lost, FEW) or self.detail is Detail.BARE:
            return self.result(removes)
        return joined(
            [
                f"{self.mentions.names(cells)} must {'each ' * (len(cells) > 1)}be {one_of(digits)}"
                for digits, cells in _alike(left).items()
            ]
        )

    def leaving(self, removes: Removals) -> str:
        """What is left, if one cell loses digits and is down to a few."""
        (cell, lost), *others = removes.items()
        left = self.position.candidates[cell] & ~lost
        worth_saying = is_few(left) and not others and self.detail is not Detail.BARE
        return f", which leaves {one_of(left)}" if worth_saying else ""


def _alike(digits_of: Mapping[Cell, Digits]) -> dict[Digits, list[Cell]]:
    cells = defaultdict(list)
    for cell, digits in digits_of.items():
        cells[digits].append(cell)
    return cells
