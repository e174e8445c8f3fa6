"""A game with people and bots in its seats. The engine takes any legal move; a table adds consent."""

from .bot_turns import BotFault
from .names import LONGEST_NAME, read_name
from .table import Outdated, Table

__all__ = ["LONGEST_NAME", "BotFault", "Outdated", "Table", "read_name"]
