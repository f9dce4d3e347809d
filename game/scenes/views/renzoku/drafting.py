"""Renzoku's tools in the workshop."""

from dataclasses import replace

from game.puzzle.layers import Layer
from game.scenes.views.drafting import GIVE, WRITE, DraftStage, EdgeTool, ToolsByStage
from game.ui.input import Action

_DOTS = "Tap between two cells for a dot (Shift + arrow). For a digit, tap its cell first."

DRAFT_TOOLS: ToolsByStage = {
    DraftStage.COPYING: (EdgeTool("Dots", Action.DIGITS_TOOL, Layer.DOTS, _DOTS),),
    DraftStage.SOLVING: (replace(WRITE, tip="Type a full grid. The dots follow from it."),),
    DraftStage.GIVING: (GIVE,),
}
