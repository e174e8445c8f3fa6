"""The numbers in the expert's judgment. `python -m tools.tune` adjusts them by self-play."""

import json
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """All are above zero. A worth is in victory points unless it says otherwise."""

    # Income: one more card in 36 rolls, with the whole game ahead, and then at its end.
    early_brick: float
    early_wood: float
    early_sheep: float
    early_wheat: float
    early_ore: float
    late_brick: float
    late_wood: float
    late_sheep: float
    late_wheat: float
    late_ore: float
    early_harbors: float  # each card that harbors would save if all income were traded
    late_harbors: float
    variety: float  # the first few cards of each resource
    numbers: float  # drawing on many different rolls
    early_growing: float  # the pace of roads and settlements, harbors included
    early_everything: float
    late_everything: float
    early_upgrading: float  # the pace of cities and development cards
    late_upgrading: float

    # Room: the share of a free corner's gain that counts before it is settled.
    best_site: float
    second_site: float
    third_site: float
    distance: float  # how fast that share falls with each road
    contest: float  # and when a rival is near
    owed_road: float  # in cards, each road to the nearest corner
    crowding: float  # each corner left to the rivals

    # The hand.
    card: float
    early_card: float  # how much more a card is worth with the whole game ahead
    scarce_card: float
    surplus_card: float
    first_goal: float  # the share of a purchase's gain that counts once it is affordable
    second_goal: float
    waiting: float  # how fast that share falls with each roll to wait
    lacking: float  # and with each card that is missing
    finishing: float  # a purchase that would win
    over_limit: float  # in cards, for each card of a hand that a 7 would halve
    near_limit: float

    # Development cards, in resource cards.
    first_knight: float
    knight: float
    road_building: float
    year_of_plenty: float
    monopoly: float
    point_card: float  # in points, while it is still in the deck

    # The awards.
    army_race: float
    army_slope: float
    army_lag: float  # knights behind at which the race is even
    army_held: float
    unplayed_knight: float
    hidden_knight: float  # what a rival's hidden card counts for
    road_race: float
    road_slope: float
    road_lag: float
    road_supply: float  # roads of lead for each card of brick and wood income over the rivals'
    early_road_held: float
    late_road_held: float
    road_goal: float
    rival_award: float

    # The rivals.
    leader: float  # how sharply the strongest is singled out
    rival_income: float
    blocking: float  # in cards, for each card in 36 rolls that the robber keeps from a rival
    blocked: float  # and from oneself
    robbing: float  # in cards, what a victim's loss is worth
    loot: float  # in cards, a card not yet stolen


DEFAULT_WEIGHTS = Weights(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
