"""Questions for the lessons that bring up no wrong belief of their own."""

from collections import Counter

from catan_nb.engine import COSTS, HEXES, Game, Move, pile, touching_reds
from catan_nb.odds import income
from catan_nb.text.catalog import N_

from ..goals import Click
from ..model import Step
from ..puzzles.luck import Luck
from ..puzzles.shared_text import paragraph
from ..rule_sentences import ADD_THE_DOTS, ANY_ORDER
from . import strategy
from .asking import Answers, Makers, Option, Point, number, ticks
from .cards import DEEDS
from .positions import edited, holding, played
from .trading import ALLOWED, deals, swap_option

_ORDER = Point("turn", N_("A turn goes roll, trade, build. Your first build ends the trading."))
_ANY_ORDER = Point("turn", ANY_ORDER)
_TERRAINS = Point(
    "real-box", N_("The box has 3 hills and 3 mountains, and 4 each of forest, pasture and fields.")
)
_ROBBER = Point("real-box", N_("The robber starts on the desert, where he blocks nothing."))
_REDS = Point("variable-setup", N_("The red numbers, 6 and 8, must not lie on hexes that touch."))
_DOTS = Point("where-to-settle", ADD_THE_DOTS)
_FAMILY = Point("editions", N_("Family rules allow any trade that both players can pay, even a gift."))
_SHUFFLED = N_("You are setting up a shuffled island.")


def _what_now(game: Game, luck: Luck) -> Step | None:
    hand = COSTS["road"].plus(COSTS["road"]).plus(pile(luck.pick(("sheep", "wheat", "ore")), 4))
    game, ringed = holding(game, hand), []
    match luck.variant(("build", "roll", "trade")):
        case "roll":
            game, say = edited(game, {"phase": "roll"}), N_("Your turn begins.")
        case "trade":
            say = N_("You have just rolled the dice.")
        case _:
            road = luck.pick([move for move in game.legal_moves() if move.kind == "road"])
            game, ringed = played(game, road), [road.place]
            say = N_("It is your turn, and you have just built the ringed road.")
    kinds = {move.kind for move in game.legal_moves()}
    options = [Option(words, kind in kinds) for kind, words in DEEDS.items() if kind not in ("knight", "buy")]
    task = N_("Pick everything that you may do next.")
    point = _ANY_ORDER if game.state.rules.phases == "combined" else _ORDER
    return point.ask(game, say, task, ticks(options, luck), ringed=ringed, show=("hand",))


def _bare(game: Game) -> Game:
    return edited(game, {color: {"settlements": [], "roads": []} for color in game.colors})


def _scarce_terrain(game: Game, luck: Luck) -> Step | None:
    tiles = game.view(None).board.tiles
    counts = Counter(tile.terrain for tile in tiles)
    places = frozenset(tile.name for tile in tiles if counts[tile.terrain] == 3)
    task = N_("Two kinds of land have only 3 hexes each. Click all six of those hexes.")
    return _TERRAINS.ask(_bare(game), _SHUFFLED, task, Answers(Click("hex", places, every=True)))


def _robber_home(game: Game, luck: Luck) -> Step | None:
    home = game.view(None).robber
    game = edited(_bare(game), {"robber": luck.pick([name for name in HEXES if name != home])})
    answers = Answers(Click("hex", frozenset([home]), every=False))
    return _ROBBER.ask(game, _SHUFFLED, N_("Click the hex where the robber should start."), answers)


def _touching_reds(game: Game, luck: Luck) -> Step | None:
    board = game.view(None).board
    one, other, *_rest = luck.shuffled(tile for tile in board.tiles if tile.number)
    board = board.with_numbers({one.name: other.number, other.name: one.number})
    if not (touching := touching_reds(board.tiles)):
        return None
    game = edited(_bare(game), {"board": board.as_dict()})
    task = N_("The tokens were laid at random. Click one that breaks the rule for that.")
    return _REDS.ask(game, _SHUFFLED, task, Answers(Click("hex", frozenset(touching), every=False)))


def _dots(game: Game, luck: Luck) -> Step | None:
    game = _bare(game)
    view = game.view(None)
    dots = {at: income(view.board, [at]).total for at in luck.shuffled(view.open_corners())[:4]}
    best, second, *_rest = sorted(dots, key=dots.__getitem__, reverse=True)
    if dots[best] == dots[second]:
        return None
    say = N_("You are choosing a place for your first settlement.")
    if luck.variant((True, False)):
        answers = Answers(Click("corner", frozenset([best]), every=False))
        return _DOTS.ask(
            game, say, N_("Click the ringed corner that collects the most cards."), answers, ringed=dots
        )
    task = N_("How many dots are around the ringed corner?")
    return _DOTS.ask(game, say, task, number(dots[best], luck=luck), ringed=[best])


def _family_deals(game: Game, luck: Luck) -> Step | None:
    game, say, options = deals(edited(game, {"rules": "family"}), luck)
    [(resource, held)] = game.view(game.actor).hand.as_dict().items()
    partner = next(color for color in game.colors if color != game.actor)
    options[-1] = swap_option(game, Move("trade", other=partner, give=pile(resource, held + 1)))
    say = paragraph(N_("This table plays by **family rules**."), say)
    return _FAMILY.ask(game, say, ALLOWED, ticks(options, luck), show=("hand",))


MAKERS: Makers = {
    _ORDER.name: (_what_now,),
    _TERRAINS.name: (_scarce_terrain, _robber_home),
    _REDS.name: (_touching_reds,),
    _DOTS.name: (_dots,),
    _FAMILY.name: (_family_deals,),
    **strategy.MAKERS,
}
