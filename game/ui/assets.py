"""Loads the game's fonts, and plays its sounds."""

from contextlib import suppress
from enum import StrEnum
from functools import lru_cache

import pygame

from game.bundle import asset_folder, font_file


class Weight(StrEnum):
    """The fonts, by file name. Inter is for sentences; Fredoka for titles, buttons and digits."""

    REGULAR = "Inter-Regular"
    MEDIUM = "Inter-Medium"
    SEMIBOLD = "Inter-SemiBold"
    FREDOKA_MEDIUM = "Fredoka-Medium"
    FREDOKA = "Fredoka-SemiBold"
    FREDOKA_BOLD = "Fredoka-Bold"

    @property
    def is_fredoka(self) -> bool:
        return self.startswith("Fredoka")


@lru_cache(maxsize=32)
def font(weight: Weight, pixels: int) -> pygame.Font:
    return pygame.Font(font_file(weight), pixels)


class SoundPlayer:
    """Plays sounds by name, or nothing where there is no audio device."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.Sound] = {}  # each is read when it is first played
        with suppress(pygame.error):
            pygame.mixer.init(buffer=1024)  # a smaller one wakes the mixer more often, even idle

    def play(self, name: str) -> None:
        if self.volume and pygame.mixer.get_init():
            if name not in self._sounds:
                self._sounds[name] = pygame.Sound(asset_folder("sounds") / f"{name}.wav")
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
