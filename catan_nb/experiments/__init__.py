"""Testing the course's advice on bots that follow it and bots that ignore it."""

from catan_nb.formats.fields import between, inside, one_of
from catan_nb.text.catalog import _, language_or_default, speaking

from .advice import ADVICE
from .findings import Findings
from .trial import GAMES_A_BOARD, play_board

FIRST_SEED = 700_000  # the figures' boards: use lower ones while choosing between designs
_MOST_BOARDS = 100_000
_SECONDS_WITHOUT_A_BAR = 5


def experiment(
    name: str,
    boards: int | None = None,
    *,
    seed: int = FIRST_SEED,
    progress: bool = True,
    lang: str | None = None,
) -> Findings:
    """Let two bots that follow a piece of advice play against two that ignore it.

    Each board is played twice, with the seats swapped. Without `boards`, the whole experiment is run,
    which takes a few minutes. The boards have the seeds from `seed` up.

    >>> catan.experiment("rob-the-leader", boards=1).verdict
    'too-few'
    """
    from tqdm.auto import tqdm

    with speaking(lang := language_or_default(lang)):
        advice = ADVICE[one_of(name, ADVICE)]
        with inside("boards"):
            count = advice.boards if boards is None else between(boards, 1, _MOST_BOARDS)
        with inside("seed"):
            first = between(seed, 0, 10**15)
        seeds = tqdm(
            range(first, first + count),
            desc=_("Games"),
            unit="",
            unit_scale=GAMES_A_BOARD,
            leave=False,
            delay=_SECONDS_WITHOUT_A_BAR,
            disable=not progress,
        )
        return Findings(advice, [play_board(advice, each) for each in seeds], lang)
