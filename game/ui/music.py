"""Plays Rush's music: loops that run in step, and fade in and out as layers."""

import pygame

from game.bundle import asset_folder

LAYERS = ("drums", "bass", "tune", "sticks", "taiko")  # in the order in which they join
FADE = 0.3  # seconds


class MusicPlayer:
    """Plays nothing where there is no audio device."""

    def __init__(self) -> None:
        self.levels = [0.0] * len(LAYERS)  # how far each layer has faded in
        self._loops: list[pygame.Sound] = []
        self._playing = False

    def update(self, seconds: float, layers: int, volume: float) -> None:
        """Fade toward playing the first so many layers. With none, the music stops."""
        wanted, step = layers if volume else 0, seconds / FADE
        self.levels = [
            min(1, level + step) if layer < wanted else max(0, level - step)
            for layer, level in enumerate(self.levels)
        ]
        audible = any(self.levels)
        if not ((audible or self._playing) and pygame.mixer.get_init()):
            return
        self._loops = self._loops or _load()
        for loop, level in zip(self._loops, self.levels, strict=True):
            loop.set_volume(level * volume)
        if audible != self._playing:
            self._playing = audible
            for layer, loop in enumerate(self._loops):
                if audible:  # silent layers run too, so that they join on the beat
                    pygame.Channel(layer).play(loop, loops=-1)
                else:
                    loop.stop()


def _load() -> list[pygame.Sound]:
    """Read the loops, and set a channel aside for each."""
    pygame.mixer.set_num_channels(pygame.mixer.get_num_channels() + len(LAYERS))
    pygame.mixer.set_reserved(len(LAYERS))
    return [pygame.Sound(asset_folder("sounds") / f"music-{name}.wav") for name in LAYERS]
