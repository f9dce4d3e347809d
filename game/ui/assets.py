"""The fonts and sounds that come with the game."""

from enum import StrEnum
from functools import lru_cache

import pygame

from game.bundle import asset_folder, font_file


class Weight(StrEnum):
    REGULAR = "Regular"
    MEDIUM = "Medium"
    SEMIBOLD = "SemiBold"
    BOLD = "Bold"
    EXTRABOLD = "ExtraBold"


@lru_cache(maxsize=64)
def font(weight: Weight, pixels: int) -> pygame.Font:
    return pygame.Font(font_file(weight), pixels)


class Speaker:
    """Plays sounds by name, or nothing where there is no audio device."""

    def __init__(self) -> None:
        self.volume = 1.0
        try:
            pygame.mixer.init(buffer=1024)  # a smaller one wakes the mixer more often, even idle
            files = asset_folder("sounds").glob("*.wav")
            self._sounds = {file.stem: pygame.Sound(file) for file in files}
        except pygame.error:
            self._sounds = {}

    def play(self, name: str) -> None:
        if self._sounds and self.volume:
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
