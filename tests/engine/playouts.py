"""Random whole games for Hypothesis, over every number of players, map and switch."""

import random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

import catan_nb as catan

SWITCHES = {
    "phases": ["trade-then-build", "combined"],
    "card_timing": ["any-time", "last"],
    "player_trades": ["restricted", "free"],
    "steal": ["must", "may"],
    "win": ["own-turn", "at-once"],
}
# Evenly random players trade their cards away and hardly build.
EAGERNESS = {"settlement": 30, "city": 30, "buy": 8, "road": 4, "bank": 1, "end": 1}
LONGEST_PLAYOUT = 700


def seeded(examples):
    """No shrinking: a smaller seed is not a simpler game, and each try plays a whole one."""
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def setups(points=(3, 6, 8, 10, 10, 20)):
    rules = st.fixed_dictionaries(
        {"preset": st.sampled_from(["standard", "family"]), "points_to_win": st.sampled_from(points[::-1])},
        optional={name: st.sampled_from(values) for name, values in SWITCHES.items()},
    )
    common = {"players": st.sampled_from([4, 3, 2]), "rules": rules, "seed": st.integers(0, 2**32)}
    variable = {
        "board": st.just("variable"),
        "tokens": st.sampled_from(["anticlockwise", "clockwise", "random"]),
        "harbors": st.sampled_from(["shuffled", "fixed"]),
    }
    return st.fixed_dictionaries(common) | st.fixed_dictionaries(common | variable)


def _deal(game, rng):
    partner = rng.choice([color for color in game.colors if color != game.actor])
    mine, theirs = (list(game.view(color).hand.as_dict()) for color in (game.actor, partner))
    deals = [f"1 {give} for 1 {take}" for give in mine for take in theirs if give != take]
    if game.view(None).rules.player_trades == "free":
        deals += [f"1 {give} for nothing" for give in mine] + [f"nothing for 1 {take}" for take in theirs]
    return f"trade {partner} {rng.choice(deals)}" if deals else None


def _any_move(game, rng):
    if game.phase == "trade" and rng.random() < 0.15 and (deal := _deal(game, rng)):
        return deal
    if game.phase == "discard":  # in any order of players
        moves = game.view(rng.choice(list(game.position()["discards"]))).legal_moves()
    else:
        moves = game.legal_moves()
    assert moves, f"stuck in {game.position()}"
    kinds = list(dict.fromkeys(move.kind for move in moves))
    [kind] = rng.choices(kinds, [EAGERNESS.get(kind, 3) for kind in kinds])
    return rng.choice([move for move in moves if move.kind == kind])


def playout(setup, moves=LONGEST_PLAYOUT):
    """Yield one game again and again: at its start and after each move."""
    game, rng = catan.Game.new(**setup), random.Random(repr(setup))
    yield game
    while not game.winner and game.move_count < moves:
        game.play(_any_move(game, rng))
        yield game


def samples(setup, every):
    """Like `playout`, but only the first visit to each phase and then one position in `every`."""
    seen = set()
    for game in playout(setup):
        if game.phase not in seen or game.move_count % every == 0:
            seen.add(game.phase)
            yield game


def played(moves, **setup):
    *_, game = playout(setup, moves)
    return game
