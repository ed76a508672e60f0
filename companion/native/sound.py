"""The timer's sounds on CPython, through Flet's own audio service."""

import asyncio
import io
import math
import struct
import wave
from contextlib import suppress

from flet_audio import Audio, ReleaseMode

_RATE = 22_050
_LOADING_SECONDS = 3


class Tone:
    """Make it on a page, which then loads it."""

    def __init__(self, pitch: int, seconds: float, volume: float) -> None:
        count, file = int(seconds * _RATE), io.BytesIO()
        fading = (math.sin(math.tau * pitch * at / _RATE) * (1 - at / count) for at in range(count))
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, _RATE, count, "NONE", ""))
            sound.writeframes(struct.pack(f"{count}h", *(int(x * volume * 2**15) for x in fading)))
        self._is_loaded = loaded = asyncio.Event()
        self._audio = Audio(
            src=file.getvalue(), release_mode=ReleaseMode.STOP, on_loaded=lambda: loaded.set()
        )

    async def play(self) -> None:
        # A computer that can't play it still shows the time.
        with suppress(RuntimeError, TimeoutError):
            await asyncio.wait_for(self._is_loaded.wait(), _LOADING_SECONDS)
            await self._audio.play()
