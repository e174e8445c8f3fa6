"""The strongest bot."""

from .steady import Steady


class Expert(Steady):
    def __repr__(self) -> str:
        return "<expert bot>"
