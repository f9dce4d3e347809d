"""The illustrator of each technique, by its name."""

from game.puzzle.kurodoku.hinting.pictures import digits, groups, regions, twins

ILLUSTRATORS = digits.ILLUSTRATORS | groups.ILLUSTRATORS | twins.ILLUSTRATORS | regions.ILLUSTRATORS
