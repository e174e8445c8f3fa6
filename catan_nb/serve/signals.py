"""The ways a server is told to stop: Ctrl-C, a plain kill, a closed terminal."""

import asyncio
import signal

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class StopSignals:
    """Takes the signals over for good, so that a second Ctrl-C cannot cut the clean-up short."""

    def __init__(self) -> None:
        self._received = False
        for name in _NAMES:
            number = getattr(signal, name, None)
            # Under nohup a hang-up is ignored on purpose.
            if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
                signal.signal(number, self._receive)

    async def wait(self) -> None:
        # Polled, because on Windows a signal does not wake a sleeping event loop.
        while not self._received:
            await asyncio.sleep(0.2)

    def _receive(self, number: int, frame: object) -> None:
        self._received = True
