"""Words a puzzle's title, author and rules for someone who does not have the game."""

from game.puzzle.byline import Byline
from game.puzzle.kinds import credit_of, kind_of, published_as
from game.puzzle.model import Puzzle


def full_byline(puzzle: Puzzle, byline: Byline) -> Byline:
    """The byline, with a missing title or author taken from what is known of the puzzle."""
    known = published_as(puzzle)
    title = f"{kind_of(puzzle).title} {puzzle.size}×{puzzle.size}"
    return Byline(byline.title or title, byline.author or (known.authors if known else ""))


def rules_of(puzzle: Puzzle) -> str:
    """The rules that the PDF prints, and the credit of a published puzzle."""
    rules = kind_of(puzzle).paper.rules([puzzle.size])
    return "\n\n".join(filter(None, [rules, credit_of(puzzle)]))


def rules_text(puzzle: Puzzle, byline: Byline) -> str:
    """The rules under a heading, to paste beside a picture."""
    title, author = full_byline(puzzle, byline)
    heading = f"{title}, by {author}" if author else title
    return f"{heading}\n\n{rules_of(puzzle)}"
