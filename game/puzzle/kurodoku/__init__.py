"""Kurodoku: a sudoku whose regions and shading must be found too. By yttrio and Malrog."""
