"""The rules. Other packages use the names below, the classes in `events`, and `lowlevel`."""

from .board import (
    BEGINNER, HARBOR_KINDS, RED_NUMBERS, YIELDS, Board, Harbor, HarborKind, Terrain, Tile, read_board, ways,
)  # fmt: skip
from .chance import DICE_CARDS_DRAWN, draw, read_seed, shuffled
from .development import FREE_ROADS
from .errors import IllegalMove, RuleId
from .game import Game
from .geometry import (
    CORNERS, HEXES, PLACES, POINTS, SIDES, PlaceKind, corners_of, hexes_at, kind_of, read_place, sides_at,
)  # fmt: skip
from .moves import KINDS, Kind, Move
from .new_game import BEGINNER_PIECES, BOARDS, SEATS, kind_of_board, starred_corner
from .notation import plain_words, read_cards, read_move
from .pieces import (
    COLORS, COSTS, DECK, FULL_BANK, NOTHING, ONE, PIECES, RESOURCES, STOCK, Card, Cards, Color, Dice, Piece,
    Resource, pile,
)  # fmt: skip
from .points import AWARD_POINTS, SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY
from .position_reader import POSITION_KEYS, read_colors
from .position_writer import Position
from .quotes import bank_lots, bank_price, in_lots, offer_refusal, with_any_card
from .record import Step, as_played, is_record, read_record, unplayable, with_outcome
from .refusals import refusal_of, require_offer, untimely
from .robber import PROTECTED_POINTS, discard_due
from .rules import (
    FEWEST_POINTS, HIGHEST_HAND_LIMIT, LOWEST_HAND_LIMIT, MOST_POINTS, PRESETS, SAFE_HAND, TABLE_OPTIONS,
    Rules, read_rules,
)  # fmt: skip
from .setup import snake_order, starting_cards
from .stale_values import find_stale_values
from .state import PHASES, Phase
from .trade import ANY_HARBOR_RATE, BANK_RATE, OWN_HARBOR_RATE, harbor_rate, rates_through
from .variable import SPIRAL_STARTS, TOKENS, balanced_board, spiral, touching_reds, variable_board
from .view import Player, View
