"""Real games to take puzzles from, and the small changes that a puzzle makes to one."""

from collections.abc import Iterator, Mapping
from itertools import count

from catan_nb.bots import bot
from catan_nb.engine import FULL_BANK, Card, Cards, Color, Game, Move, Phase

from ..positions import SEED
from .luck import SEEDS, Luck

_MOST_MOVES = 600


def moments(luck: Luck, first_round: int) -> Iterator[Game]:
    """One game between bots, as each turn begins, from about that round on. Change only a copy."""
    seed = luck.below(SEEDS)
    game = Game.new(luck.pick((3, 3, 4)), luck.pick(("beginner", "variable", "variable")), seed=seed)
    player, turns = bot("steady", seed), count(1)
    first_turn = (first_round + luck.below(3)) * len(game.colors) + luck.below(len(game.colors))
    while not game.winner and game.move_count < _MOST_MOVES:
        moves = game.legal_moves()
        move = moves[0] if len(moves) == 1 else player.choose(game.view(game.actor))
        game.play(move)
        if move == Move("end") and next(turns) >= first_turn and not game.winner:
            yield game


def arranged(
    game: Game,
    turn: Color,
    phase: Phase,
    hands: Mapping[Color, Cards] | None = None,
    cards: tuple[Card, ...] | None = None,
) -> Game:
    """The same board with no past, and with these hands. `cards` are those of the player to move."""
    position, hands = game.position(), hands or {}
    left = FULL_BANK
    for player in sorted(position["players"], key=lambda player: player["color"] not in hands):
        wanted = hands.get(player["color"], Cards.of(player["hand"]))
        hand = wanted.minus(left.lacks(wanted))
        player["hand"], left = hand.as_dict(), left.minus(hand)
        if player["color"] == turn and cards is not None:
            player["cards"] = list(cards)
    del position["deck"], position["dice"]
    return Game.from_position(position | {"turn": turn, "phase": phase, "card_played": False}, SEED)


def roll_of(number: int, luck: Luck) -> Move:
    first = luck.pick([die for die in range(1, 7) if 1 <= number - die <= 6])
    return Move("roll", dice=(first, number - first))
