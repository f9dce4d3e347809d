"""Imports go one way, only the two tables reach into a kind, and class names are distinct."""

import ast
import re
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from game.puzzle.kinds import KINDS

ROOT = Path(__file__).parent.parent
# From the top down. A part may import only itself and the parts after it.
PARTS = [
    *("cli", "app", "window", "crashes", "scenes"),
    *("dealer", "worker", "links", "printing", "storage", "reading", "review"),
    *("board", "progress", "puzzle"),
    *("ui", "bundle", "directions"),
]
WITH_PYGAME = {"app", "window", "scenes", "ui"}
RENZOKU_ONLY = {"game.puzzle.renzoku.daily", "game.puzzle.renzoku.rush_boards"}
TABLES = {"game.puzzle.kinds", "game.scenes.views.kinds"}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(ROOT.glob("game/**/*.py"))
}


@cache
def imports(module):
    """The modules that it imports anywhere, even inside a function or only for their types."""
    found = set()
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module}: imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in FILES else node.module for name in names}
    return found


def pairs(package):
    """Each module with each that it imports from inside the package."""
    found = [(m, other) for m in FILES for other in imports(m) if f"{other}.".startswith(package)]
    assert found
    return found


def part_of(module):
    return module.split(".")[1]


def kind_of(module):
    return next((name for name in module.split(".") if name in KINDS), None)


def test_there_is_no_circle():
    TopologicalSorter({module: imports(module) for module in FILES}).prepare()


def test_no_part_imports_one_above_it():
    for module, other in pairs("game."):
        if other != "game":
            assert PARTS.index(part_of(other)) >= PARTS.index(part_of(module)), (module, other)


def test_only_the_window_and_what_it_shows_import_pygame():
    assert {part_of(module) for module, _ in pairs("pygame.")} <= WITH_PYGAME


def test_only_the_pen_imports_reportlab():
    assert {module for module, _ in pairs("reportlab.")} == {"game.printing.pen"}


def test_puzzles_and_their_storage_know_nothing_of_the_toolkit():
    assert {part_of(module) for module, _ in pairs("game.ui.")} <= WITH_PYGAME


def test_only_the_two_tables_reach_into_a_kind():
    for module, other in pairs("game."):
        if kind_of(other) and kind_of(other) != kind_of(module):
            assert module in TABLES or other in RENZOKU_ONLY, (module, other)


def test_only_the_router_imports_a_screen():
    screens = {m for m in FILES if b"Scene):" in FILES[m].read_bytes()} - {"game.scenes.scene"}
    assert len(screens) > 10
    assert {m for m, other in pairs("game.") if other in screens} == {"game.scenes.router"}


def test_a_class_name_has_one_meaning_but_for_parallel_classes_of_the_kinds():
    homes = defaultdict(list)
    for module, path in FILES.items():
        for name in re.findall(r"^class (\w+)", path.read_text(encoding="utf-8"), re.MULTILINE):
            homes[name].append(module)
    for name, modules in homes.items():
        kinds = set(map(kind_of, modules)) - {None}
        assert len(modules) in (1, len(kinds)), (name, modules)
