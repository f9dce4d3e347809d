"""The lessons. Their names are stored, so they never change. This module is cheap to import."""

FIRST = "line"

_TECHNIQUES = (
    *("line", "dot", "gap", "single", "hidden"),
    *("dot-pair", "gap-pair"),
    *("run", "pair", "triple", "fork"),
)
# For each kind, its lessons and the techniques that rest on each.
_COVERED: dict[str, dict[str, tuple[str, ...]]] = {
    "renzoku": {name: (name,) for name in _TECHNIQUES},
    "kurodoku": {
        "K1": ("room", "too big", "longer wall", "completions"),
        "K2": (
            *("last digit", "last place", "repeat", "needed digit"),
            *("pointing", "claiming", "naked set", "hidden set"),
        ),
        "K3": ("two groups", "no group", "group clash"),
        "K4": ("twins", "twin shape"),
        "K5": ("across a wall", "one group"),
        "K6": ("arrow", "group size", "arrow digit", "group shape"),
        "K8": ("group fit", "group digits"),
    },
}


def lesson_for(kind: str, technique: str) -> str | None:
    """The name of the lesson that a hint's technique links to."""
    return next((name for name, some in _COVERED[kind].items() if technique in some), None)
