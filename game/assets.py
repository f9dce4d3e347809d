"""The fonts and sounds that come with the game."""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path

import pygame


class Weight(StrEnum):
    REGULAR = "Regular"
    MEDIUM = "Medium"
    SEMIBOLD = "SemiBold"
    BOLD = "Bold"
    EXTRABOLD = "ExtraBold"


def asset_folder(name: str) -> Path:
    """A wheel keeps its assets inside the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


@lru_cache(maxsize=64)
def font(weight: Weight, pixels: int) -> pygame.Font:
    return pygame.Font(asset_folder("fonts") / f"Inter-{weight}.ttf", pixels)


class Speaker:
    """Plays sounds by name, or nothing where there is no audio device."""

    def __init__(self) -> None:
        self.volume = 1.0
        try:
            pygame.mixer.init()
            files = asset_folder("sounds").glob("*.wav")
            self._sounds = {file.stem: pygame.Sound(file) for file in files}
        except pygame.error:
            self._sounds = {}

    def play(self, name: str) -> None:
        if self._sounds and self.volume:
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
