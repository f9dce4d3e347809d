"""The teller of each technique."""

from game.puzzle.kurodoku.hinting.sentences import digits, groups, regions, twins

TELLERS = digits.TELLERS | groups.TELLERS | regions.TELLERS | twins.TELLERS
