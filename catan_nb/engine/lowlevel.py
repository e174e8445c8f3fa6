"""The rules on a bare `State`, with seats as numbers and sets of places as bit masks.

It is for code that cannot go through a `Game`: a bot's search, the coach, the editor and the companion.
"""

from .building import build, open_corners, piece_of, places_for, put, require_piece, require_place
from .chance import rolls_until_shuffle, undrawn_dice_cards
from .development import card_moves
from .geometry import CORNER_NEIGHBORS, CORNER_SIDES, HEX_CORNERS, INDEX, SIDE_ENDS, bits, names_in, spread
from .new_game import new_state
from .points import (
    declare_winner, length_from, point_cards, points, public_points, recount_armies, rightful_holder,
    road_length,
)  # fmt: skip
from .position_reader import read_position
from .robber import closed_hexes, protected_seats, selections
from .state import State
from .trade import harbors_of
from .turn import admit, apply, legal_moves
