"""Chooses what the card beside the board says."""

from game.board.state import Game
from game.puzzle.kinds import kind_of, published_as
from game.puzzle.layers import Layer
from game.scenes.play.commands import Commands
from game.scenes.play.message import CardLink, Message, Tone, check_message, conflict_message
from game.scenes.play.pad import Pad
from game.scenes.views import cell_colours
from game.scenes.views.kinds import KIND_VIEWS
from game.scenes.views.tools import Tool

COLOURS_TIP = (
    "Select cells, then tap a colour or type its number; again takes it off. "
    "Erase clears their colours. Colours are for your own use, and never count."
)
CORNERS_TIP = (
    "A corner mark says that a digit is in one of these cells. "
    "Drag across them, then tap the digit (or Alt + digit at any time)."
)


def card_message(game: Game, commands: Commands, pad: Pad, tool: Tool) -> Message:
    """The most urgent of: the win, a check, a hint, a conflict, a tip, the rules."""
    if game.solved:
        return Message("Solved", "Every rule holds. Well done!", Tone.SOLVED)
    if commands.checked_conflict is not None:
        return check_message(game, commands.checked_conflict, commands.check)
    if hint := commands.hints.message():
        return hint
    if commands.visible_conflicts:
        return conflict_message(game)
    if all(game.marks.digits):
        unseen = "The board is full, but a rule is broken. Check shows where."
        return Message("Nearly there", unseen if game.conflicts else game.missing or "")
    if pad.held:
        return _held_key_message(pad)
    if game.bookmark:
        text = "New digits are on trial. To go back to the bookmark, tap Return or press B."
        return Message(
            "Bookmark", text, links=(CardLink("keep-them", "Keep them", commands.toggle_bookmark),)
        )
    return _tool_tip(game, pad, tool) or _rules_message(game)


def _held_key_message(pad: Pad) -> Message:
    name = cell_colours.NAMES[pad.held - 1] if pad.layer is Layer.COLOURS else str(pad.held)
    verb = {Layer.DIGITS: "write", Layer.COLOURS: "paint"}.get(pad.layer, "note")
    text = f"Tap a cell, or press Space, to {verb} it there. Its key, or Esc, lets it go."
    return Message(f"Holding {name}", text, links=(CardLink("let-go", "Let go", pad.drop_held),))


def _tool_tip(game: Game, pad: Pad, tool: Tool) -> Message | None:
    if pad.layer is Layer.COLOURS:
        return Message("Colours", COLOURS_TIP)
    if tip := (game.noting and tool.noting_tip) or tool.tip:
        return Message(tool.name, tip)
    return Message("Corner marks", CORNERS_TIP) if pad.layer is Layer.CORNERS else None


def _rules_message(game: Game) -> Message:
    if known := published_as(game.puzzle):
        return Message(known.title, f"{known.credit} The game's licence does not cover it.")
    heading, text, sketch = kind_of(game.puzzle).guide.reminder(game.puzzle.size)
    return Message(
        heading, text, picture=KIND_VIEWS[game.puzzle.kind].sketch(sketch) if sketch else None
    )
