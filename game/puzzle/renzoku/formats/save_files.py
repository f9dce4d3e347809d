"""Reads save files of Simon Tatham's Unequal: records "KEY     :length:value", one a line."""

import re
from collections.abc import Iterator

from game.puzzle.formats.text_match import Entry, TextMatch
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Puzzle, PuzzleError, Write
from game.puzzle.renzoku.formats import ids
from game.puzzle.teaching.phrases import counted

_MOVE_KEYS = ("MOVE", "SOLVE", "RESTART")
_KEYS = {"VERSION", "GAME", "PARAMS", "CPARAMS", "SEED", "HEXSEED", "DESC", "PRIVDESC"}
_KEYS |= {"AUXINFO", "UI", "TIME", "NSTATES", "STATEPOS", *_MOVE_KEYS}
_FIRST = re.compile(r"SAVEFILE[ \t]*+:.*", re.IGNORECASE)
_RECORD = re.compile(r'\n[\s"]*+([A-Za-z]++)[ \t]*+: *+([0-9]{1,9}) *+:(.*)')
_CELL_MOVE = re.compile(r"([RP])([0-9]),([0-9]),([0-9])")


def find(text: str) -> Iterator[TextMatch]:
    end = 0
    while first := _FIRST.search(text, end):
        end = first.end()
        while (record := _RECORD.match(text, end)) and record[1].upper() in _KEYS:
            end = record.end()
        yield TextMatch(first.start(), end, text[first.end() : end], read)


def read(line: int, text: str) -> Entry:
    """Parse the puzzle and replay its moves. The size limit does not count the moves."""
    fields, moves = _records(text)
    if (game := fields.get("GAME", "Unequal")).lower() != "unequal":
        raise PuzzleError(f"This is a save file of {game[:20]!r}, another puzzle, not of Unequal.")
    for key in "CPARAMS", "DESC":
        if key not in fields:
            raise PuzzleError(f"The save file is damaged: its {key} is missing or cut short.")
    puzzle = ids.parse(f"{fields['CPARAMS']}:{fields['DESC']}")
    position = fields.get("STATEPOS", "")
    if not re.fullmatch("[1-9][0-9]{0,8}", position):
        return Entry(line, puzzle, (), "The save file is damaged, so its moves are left out.")
    played = int(position) - 1  # the others were undone
    board = _SavedMarks(puzzle)
    lost = played - sum(board.apply(key, move) for key, move in moves[:played])
    warning = f"{counted(lost, 'move')} in the save file could not be followed." if lost else ""
    return Entry(line, puzzle, board.progress(), warning)


def _records(text: str) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """The complete fields by key, and the moves in order."""
    fields, moves = {}, []
    for record in _RECORD.finditer(text):
        key, value = record[1].upper(), record[3].strip(' \t";')
        if key in _MOVE_KEYS:
            moves.append((key, value.upper().replace(" ", "")))
        elif len(value) >= int(record[2]) - (key == "DESC"):  # DESC may lack its last comma
            fields[key] = value
    return fields, moves


class _SavedMarks:
    """Replays Unequal's moves to get the player's digits and notes."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._digits: dict[int, int] = {}
        self._notes: dict[int, int] = {}

    def apply(self, key: str, move: str) -> bool:
        """Apply a move. Returns False for one that is not supported, such as a hint or Solve."""
        grid = self._puzzle.grid
        if key == "RESTART":
            self._digits, self._notes = {}, {}
        elif move == "M":
            self._notes = dict.fromkeys(grid.cells, grid.all_digits)
        elif match := _CELL_MOVE.fullmatch(move):
            return self._mark(match[1] == "P", *map(int, match.groups()[1:]))
        else:
            return move.startswith("F")  # it greys out a dot, and changes no digit or note
        return True

    def progress(self) -> Move:
        digits = [Write(Layer.DIGITS, cell, digit) for cell, digit in self._digits.items()]
        notes = [
            Write(Layer.NOTES, cell, notes)
            for cell, notes in self._notes.items()
            if not self._digits.get(cell) and not self._puzzle.givens[cell]
        ]
        return tuple(sorted(write for write in digits + notes if write.value))

    def _mark(self, is_note: bool, column: int, row: int, digit: int) -> bool:
        size = self._puzzle.size
        cell = row * size + column
        if max(column, row) >= size or digit > size or self._puzzle.givens[cell]:
            return False
        if is_note and digit:
            self._notes[cell] = self._notes.get(cell, 0) ^ (1 << digit)
        else:
            self._digits[cell], self._notes[cell] = digit, 0
        return True
