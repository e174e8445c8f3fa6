"""Bot tournaments. The machinery is imported only when one is held."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Mapping

    from .results import Results


def arena(
    *bots: object,
    games: int | None = None,
    players: int | None = None,
    seed: int | None = 0,
    board: str = "variable",
    rules: "str | Mapping[str, Any]" = "standard",
    seconds: float = 5,
    jobs: int | None = None,
    dask: object = None,
    progress: bool = True,
    lang: str = "en",
) -> "Results":
    """Let bots play many games, with seats rotated, and count who wins.

    A bot is a built-in one's name, a `.py` file, a folder of them, a class or object with `choose(view)`,
    or that function alone. A list of bots will do, and a dict gives them names.
    One that fails, or thinks for more than `seconds`, forfeits that game.
    Games run on `jobs` cores, by default all, or on `dask`: a scheduler's address or a client.

    >>> results = catan.arena("casual", "steady", games=2, jobs=1, progress=False)
    >>> sorted(row["bot"] for row in results.standings)
    ['casual', 'steady']
    """
    from catan_nb.text.catalog import read_language, speaking

    from .hosting import hold, refuse_nesting
    from .schedule import plan_of

    with speaking(read_language(lang)):
        refuse_nesting()
        return hold(plan_of(bots, games, players, seed, board, rules, seconds), jobs, dask, progress)
