"""The controls that both puzzles share."""

from game.puzzle.guide import Topic

CONTROLS = [
    Topic(
        "Digits",
        "Tap a cell, or move with the arrow keys. Then tap a digit on the pad, or type it. "
        "Erase, Backspace, Delete and 0 all clear the cell.",
    ),
    Topic(
        "Notes",
        "Notes (N) switches the pad and the digit keys to small pencil marks. Shift or Ctrl with "
        "a digit makes a note at any time.",
    ),
    Topic(
        "Undo and redo",
        "Undo is U or Ctrl+Z, and Redo is Ctrl+Y (Cmd on a Mac). Hold either to keep going. "
        "Reset clears the board, and Undo takes that back too.",
    ),
    Topic(
        "Hint and Check",
        "Hint (H) makes the simplest step and gives its reason; Why? (W) goes through the steps "
        "behind it. Check (C) lists the broken rules without giving anything away.",
    ),
    Topic(
        "Taking a break",
        "P pauses the clock, and Esc leaves. Every move is saved, so Continue brings the game back "
        "whenever you like. M turns the sound off and on.",
    ),
    Topic(
        "Trying a guess",
        "Mark (B) sets a bookmark, and digits that you write after it are boxed. Return takes the "
        "whole board back to it; Keep them accepts the guess.",
    ),
    Topic(
        "Puzzles in and out",
        "Paste (Ctrl+V) or drop a file on the window to open a puzzle from elsewhere. Share "
        "(Ctrl+C) and Print are on the pause card.",
    ),
    Topic(
        "Without a pointer",
        "Tab steps through every button, and Enter presses it. In menus the arrow keys work too. "
        "F1 opens these pages during a game.",
    ),
]
