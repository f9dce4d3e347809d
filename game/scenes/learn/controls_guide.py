"""The text of the Controls tab in How to play, for both puzzles."""

from game.puzzle.teaching.guide import Topic

CONTROLS = [
    Topic(
        "Digits",
        "Tap a cell, or move with the arrow keys. Then tap a digit on the pad, or type it. "
        "Erase, Backspace, Delete and 0 all clear the cell.",
        icon="DIE",
    ),
    Topic(
        "Notes",
        "Notes (N) switches the pad and the digit keys to small pencil marks. Shift or Ctrl with "
        "a digit makes a note at any time. So does a digit after a right click on a cell.",
        icon="PENCIL",
    ),
    Topic(
        "Several cells",
        "Drag, or add cells with Ctrl + click, Shift + arrow or, while Notes is on, a long press. "
        "Ctrl+A takes them all. A digit, note, colour or Erase then acts on each.",
        icon="EXPAND",
    ),
    Topic(
        "Holding a digit",
        "Press a digit's key for a second to hold it: each tap on a cell then writes it, until you "
        "tap the key again. A short tap with nothing selected waits for just one cell.",
        icon="LOCK",
    ),
    Topic(
        "Colours",
        "Colour (V), under More, turns the pad and the keys 1 to 6 into colours. The "
        "same one again takes it off, and Erase clears them all.",
        icon="DROP",
    ),
    Topic(
        "Fill notes",
        "Fill notes (F), under More, notes the digits that fit in each empty cell, and updates "
        "the other notes. A setting does this after every digit.",
        icon="CANDIDATES",
    ),
    Topic(
        "Undo and redo",
        "Undo is U or Ctrl+Z, and Redo is Ctrl+Y (Cmd on a Mac). Hold either to keep going. "
        "Reset clears the board, and Undo takes that back too.",
        icon="UNDO",
    ),
    Topic(
        "Hint and Check",
        "Hint (H) makes the simplest step and gives its reason; Why? (W) goes through the steps "
        "behind it, less those that your notes show. Check (C) lists the broken rules "
        "without giving anything away.",
        icon="BULB",
    ),
    Topic(
        "Taking a break",
        "P pauses the clock. Esc closes what is open, and then leaves. Every move is saved, so "
        "Continue brings the game back. M turns the sound off and on.",
        icon="PAUSE",
    ),
    Topic(
        "Trying a guess",
        "Bookmark (B) is under More. Digits that you write after it are boxed. Rewind takes the "
        "whole board back to the bookmark, and Keep accepts the guess.",
        icon="BOOKMARK",
    ),
    Topic(
        "Puzzles in and out",
        "Paste (Ctrl+V) or drop a file on the window to open a puzzle from elsewhere. Share "
        "is on the pause card: it copies, prints or edits the puzzle.",
        icon="SHARE",
    ),
    Topic(
        "Without a pointer",
        "Tab steps through every button, and Enter presses it. Alt + arrow moves the last "
        "selected cell away from the others. ? opens these pages. Alt + Enter: full screen.",
        icon="KEYBOARD",
    ),
]
