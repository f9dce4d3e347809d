"""The function that describes each technique, by the technique's name."""

from game.puzzle.kurodoku.hinting.sentences import digits, groups, regions, twins

DESCRIBERS = digits.DESCRIBERS | groups.DESCRIBERS | regions.DESCRIBERS | twins.DESCRIBERS
