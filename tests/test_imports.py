"""Imports go one way, and only a few modules know of pygame or of one kind of puzzle."""

import ast
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
# From the top down. A part may import only itself and the parts after it.
PARTS = [
    "cli",
    "app",
    "window",
    "crashes",
    "scenes",
    "assets",
    "theme",
    "dealer",
    "worker",
    "printing",
    "bundle",
    "storage",
    "board",
    "puzzle",
]
WITH_PYGAME = {"app", "window", "scenes", "assets"}
KINDS = [path.parent.name for path in GAME.glob("puzzle/*/model.py")]
MODULES = sorted(
    path.relative_to(GAME).as_posix() for path in GAME.rglob("*.py") if path != GAME / "__init__.py"
)


def imports(module):
    """Each imported name, as a list of its dotted parts."""
    for node in ast.walk(ast.parse((GAME / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def may_know(module, kind):
    return module.startswith(("puzzle/kinds.py", "scenes/grid/")) or kind in module


@pytest.mark.parametrize("module", MODULES)
def test_imports(module):
    part = module.split("/")[0].removesuffix(".py")
    assert part in PARTS, "give the new part its place in PARTS"
    for name in imports(module):
        match name:
            case ["pygame", *_]:
                assert part in WITH_PYGAME
            case ["reportlab", *_]:
                assert module == "printing/pen.py"
            case ["game", "puzzle", kind, *_] if kind in KINDS:
                assert "daily" in name or may_know(module, kind), (
                    f"reach {kind} through puzzle/kinds.py"
                )
            case ["game", other, *_] if other in PARTS:
                assert PARTS.index(other) >= PARTS.index(part), f"{other} lies above {part}"
