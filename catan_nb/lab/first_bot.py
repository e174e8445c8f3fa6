"""The exercises of the lab on writing a bot. Each tries the learner's bot in real positions."""

from collections.abc import Iterator
from typing import Any

from catan_nb.bots import bot
from catan_nb.engine import Game, IllegalMove, Move, View, read_move
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import quoted
from catan_nb.odds import income, ways
from catan_nb.text.catalog import _
from catan_nb.tournament import arena

from .judging import Exercise, Wrong, called

_TRIES = 12  # so that a bot that picks at random cannot pass by luck
_LADDER_GAMES, _LADDER_WINS = 40, 10


def _positions() -> Iterator[Game]:
    """Each moment of the first part of a game."""
    game, steady = Game.new(board="variable", seed=3), bot("steady", 1)
    while game.move_count < 200 and not game.winner:
        yield game
        game.play(steady.choose(game.view(game.actor)))


def _choice(answer: Any, game: Game) -> Move:
    player = called(answer) if isinstance(answer, type) else answer
    if not hasattr(player, "choose") and not callable(player):
        raise Wrong(_("{value} is not a bot: it has no choose(view) method.", value=quoted(answer)))
    move = called(getattr(player, "choose", player), game.view(game.actor))
    try:
        game.copy().play(move)
    except IllegalMove as error:
        raise Wrong(
            _("It chose {move}, which is not allowed. {reason}", move=quoted(move), reason=error)
        ) from error
    except FormatError as error:
        raise Wrong(_("It returned {value}, which is not a move.", value=quoted(move))) from error
    return read_move(move)


class _BuildsFirst:
    def check(self, answer: Any) -> str:
        buildings = ("settlement", "city")
        for game in _positions():
            can_build = any(move.kind in buildings for move in game.legal_moves())
            for _try in range(_TRIES if can_build else 1):
                move = _choice(answer, game)
                if can_build and move.kind not in buildings:
                    raise Wrong(_("It could build a settlement or a city, but chose {move}.", move=move))
        return _("It builds whenever it can, and all its moves were legal.")


def _kinds(view: View, *corners: str) -> int:
    return len(income(view.board, corners).as_dict())


class _Variety:
    def check(self, answer: Any) -> str:
        for game in _positions():
            if game.phase != "setup":
                break
            view = game.view(game.actor)
            own = view.players[game.actor].buildings
            for corner in view.open_corners():
                wanted = _kinds(view, corner, *own) - _kinds(view, *own)
                given = called(answer, view, corner)
                if not isinstance(given, int | float) or given != wanted:
                    raise Wrong(
                        _(
                            "With {owned} already, a corner of {offered} should give {wanted}, not {given}.",
                            owned=list(income(view.board, own).as_dict()),
                            offered=[tile.resource for tile in view.board.tiles_at(corner)],
                            wanted=wanted,
                            given=quoted(given),
                        )
                    )
        return _("Add this to a corner's score, and your bot will look for what it lacks.")


class _Robber:
    def check(self, answer: Any) -> str:
        for seed in range(_TRIES):
            start = Game.new(seed=seed, first=Game.new().colors[seed % 4]).position()
            game = Game.from_position(start | {"phase": "robber"}, seed)
            view, place = game.view(game.actor), _choice(answer, game).place
            hit = {
                color
                for color, player in view.players.items()
                for corner in player.buildings
                if view.board.tile(place) in view.board.tiles_at(corner)
            }
            if game.actor in hit:
                raise Wrong(_("It put the robber on {hex}, and blocked its own building.", hex=place))
            if not hit or ways(view.board.tile(place).number) < ways(4):
                raise Wrong(
                    _("It put the robber on {hex}, which costs the others little or nothing.", hex=place)
                )
        return _("It blocks the others' good hexes, and spares its own.")


def _against_casual(answer: Any, games: int, progress: bool) -> list[dict[str, Any]]:
    results = arena({"yours": answer}, "casual", games=games, seed=_LADDER_GAMES, progress=progress)
    records = [record for record in results.records if record["bot"] == "yours"]
    if forfeits := [record["forfeit"] for record in records if record["forfeit"]]:
        raise Wrong(forfeits[0])
    return records


class _GivesCasualAGame:
    def check(self, answer: Any) -> str:
        # A blank or a slip shows before the wait.
        _choice(answer, Game.new(seed=1))
        _against_casual(answer, 1, progress=False)
        games = _against_casual(answer, _LADDER_GAMES, progress=True)
        wins = sum(record["won"] for record in games)
        score = _(
            "Games won: {wins} of {games}. The goal is {goal}.",
            wins=wins,
            games=len(games),
            goal=_LADDER_WINS,
        )
        if wins < _LADDER_WINS:
            raise Wrong(score)
        return score


EXERCISES: dict[str, Exercise] = {
    "builds-first": _BuildsFirst(),
    "new-resources": _Variety(),
    "robber": _Robber(),
    "rival": _GivesCasualAGame(),
}
