"""What each technique says for itself, and the evidence that it lights."""

from game.puzzle.kurodoku.hinting.sentences import digits, groups, regions

TELLERS = digits.TELLERS | groups.TELLERS | regions.TELLERS
