"""The text of the Controls tab in How to play, for both puzzles."""

from game.puzzle.teaching.guide import Topic

CONTROLS = [
    Topic(
        "Digits",
        "Tap a cell, or move with the arrow keys. Then tap a digit on the pad, or type it. "
        "Erase, Backspace, Delete and 0 all clear the cell.",
    ),
    Topic(
        "Notes",
        "Notes (N) switches the pad and the digit keys to small pencil marks. Shift or Ctrl with "
        "a digit makes a note at any time. One that a digit forbids is struck out.",
    ),
    Topic(
        "Several cells",
        "Drag, or add cells with Ctrl + click, Shift + arrow or, while Notes is on, a long press. "
        "Ctrl+A takes them all. A digit, note, colour or Erase then acts on each.",
    ),
    Topic(
        "Holding a digit",
        "Press its key long, or tap it on the pad with nothing selected. It lights up on the "
        "board, and each tap on a cell writes it. The same key lets it go.",
    ),
    Topic(
        "Colours",
        "Colour (V) turns the pad and the keys 1 to 6 into colours, for any use you like. The "
        "same one again takes it off, and Erase clears them all.",
    ),
    Topic(
        "Fill",
        "Fill (F) notes all that the digits allow in each blank cell, and brings the other notes "
        "up to date. Settings can do so at every digit.",
    ),
    Topic(
        "Undo and redo",
        "Undo is U or Ctrl+Z, and Redo is Ctrl+Y (Cmd on a Mac). Hold either to keep going. "
        "Reset clears the board, and Undo takes that back too.",
    ),
    Topic(
        "Hint and Check",
        "Hint (H) makes the simplest step and gives its reason; Why? (W) goes through the steps "
        "behind it, less those that your notes show. Check (C) lists the broken rules "
        "without giving anything away.",
    ),
    Topic(
        "Taking a break",
        "P pauses the clock. Esc closes what is open, and then leaves. Every move is saved, so "
        "Continue brings the game back. M turns the sound off and on.",
    ),
    Topic(
        "Trying a guess",
        "Mark (B) sets a bookmark, and digits that you write after it are boxed. Return takes the "
        "whole board back to it; Keep them accepts the guess.",
    ),
    Topic(
        "Puzzles in and out",
        "Paste (Ctrl+V) or drop a file on the window to open a puzzle from elsewhere. Share "
        "(Ctrl+C), Print and Edit, which opens the workshop, are on the pause card.",
    ),
    Topic(
        "Without a pointer",
        "Tab steps through every button, and Enter presses it. Alt + arrow moves the last "
        "selected cell away from the others. F1 opens these pages.",
    ),
]
