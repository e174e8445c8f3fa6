"""A tip comes before its rule first bites, and is read once, however often the page is loaded."""

import json

import pytest

from catan_nb.bots import bot
from catan_nb.engine import Game
from catan_nb.engine import events as e
from catan_nb.lessons.guide import Guide, TableGuide
from catan_nb.lessons.progress import Progress

LEARNER = "blue"


def rules_that_bite(event):
    """What the learner must have been told before this happens."""
    own = getattr(event, "color", None) == LEARNER
    match event:
        case e.Rolled():
            return ["goal", "turn", "production", "discard"]
        case e.Built() if any(event.paid):
            placing = [event.piece, *["distance"] * (event.piece == "settlement")]
            return ["costs", "trade-then-build", *placing * own]
        case e.Bought():
            return ["costs", "trade-then-build", *["buy-card"] * own]
        case e.CardPlayed() if own:
            return ["play-card", event.card]
        case e.RobberMoved() | e.Stole():
            return ["robber-move", "steal"]
        case e.RobberBlocked():
            return ["robber-blocks"]
        case e.Produced(count=2):
            return ["city-income"]
        case e.BankTraded() if own:
            return ["bank-trade"]
        case e.AwardMoved():
            return [event.award, *["road-cut"] * bool(event.award == "longest-road" and event.previous)]
    return []


@pytest.mark.parametrize("kind", [Guide, TableGuide])
@pytest.mark.parametrize(("seed", "first"), list(enumerate(["blue", "white", "orange"] * 2)))
def test_each_rule_is_explained_once_and_before_it_bites(kind, seed, first):
    game, player = Game.new(players=3, seed=seed, first=first), bot("casual", seed=seed)
    guide, read, bitten = kind(game.view(LEARNER), Progress()), [], set()
    while not game.winner:
        while tip := guide.tip:
            read.append(tip.id)
            guide.dismiss(*[tip.id] * (kind is TableGuide))
        news = [event.seen_by(LEARNER) for event in game.play(player.choose(game.view(game.actor)))]
        bitten.update(rule for event in news for rule in rules_that_bite(event))
        assert bitten <= set(read), game.move_count
        guide.notice(game.view(LEARNER), news)
    assert "winning" in read and len(read) == len(set(read))
    assert {"trade-then-build", "robber-blocks", "road", "longest-road"} <= bitten


@pytest.mark.parametrize("seed", range(2))
def test_a_guide_that_is_made_anew_at_any_moment_has_the_same_tip(seed):
    game, player, progress = Game.new(players=3, seed=seed), bot("casual", seed=seed), Progress()
    guide = Guide(game.view(LEARNER), progress, "mark")
    while not game.winner:
        while True:
            assert Guide(game.view(LEARNER), Progress(progress.dumps()), "mark").tip == guide.tip
            if not guide.tip:
                break
            guide.dismiss()
        news = [event.seen_by(LEARNER) for event in game.play(player.choose(game.view(game.actor)))]
        guide.notice(game.view(LEARNER), news)


def test_trading_first_is_not_taught_where_any_order_is_allowed():
    game = Game.new(players=3, seed=1, rules={"phases": "combined"})
    game.play("roll 3 5")
    guide, read = Guide(game.view(LEARNER), Progress()), []
    while guide.tip:
        read.append(guide.tip.id)
        guide.dismiss()
    assert "costs" in read and "trade-then-build" not in read


def test_tips_that_were_read_under_the_first_release_stay_read_until_another_game_begins():
    progress = Progress(json.dumps({"version": 1, "entries": {"tip goal": [1, True]}}))
    view = Game.new(players=3).view(LEARNER)
    assert Guide(view, progress, "old").tip.id == "turn" and progress.began_guided_game("old")
    progress.begin_guided_game("new")
    assert Guide(view, progress, "new").tip.id == "goal"


def test_your_first_game_goes_on_after_a_reload_on_home_but_not_for_the_next_pupil(visit):
    screen = visit(device="a")
    screen.press("lesson first-game", "got it", "roll")
    code, tip = screen.game_code, screen.guide.tip
    again = visit(stored=screen.stored, device="a")
    again.press("lesson first-game")
    assert (again.game_code, again.guide.tip) == (code, tip)
    again.press("home", "course", "forget", "confirm")
    pupil = visit(stored=again.stored, device="a")
    pupil.press("lesson first-game")
    assert pupil.game_code != code and pupil.guide.tip.id == "goal"
