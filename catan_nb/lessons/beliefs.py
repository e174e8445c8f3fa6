"""What beginners wrongly believe. A lesson's mistake names one, and progress records who held it."""

from catan_nb.engine import SAFE_HAND, Rules
from catan_nb.text.catalog import N_

BELIEFS = {
    "only-roller-collects": N_("Only the player who rolls collects."),
    "seven-cards-discard": N_("Holding seven cards means discarding."),
    "nine-lose-five": N_("Nine cards lose five."),
    "robber-may-stay": N_("The robber may stay where he is."),
    "choose-stolen-card": N_("You choose which card you steal."),
    "knight-discards": N_("A Knight makes big hands discard."),
    "both-settlements-pay": N_("Both starting settlements give starting cards."),
    "distance-ignores-own": N_("The distance rule ignores your own buildings."),
    "settle-without-road": N_("Later settlements need no road."),
    "roads-pass-through": N_("Roads can pass through other players' buildings."),
    "one-build": N_("You may build only once in a turn."),
    "harbor-mixed-cards": N_("A harbor takes mixed cards."),
    "harbor-sells": N_("A 2:1 sheep harbor sells sheep, or gives 3:1 on the rest."),
    "waiting-players-trade": N_("Waiting players may trade with each other."),
    "gifts-legal": N_("You may give cards away."),
    "cards-any-time": N_("A new card, or several cards, may be played in one turn."),
    "no-early-knight": N_("A Knight cannot be played before the roll."),
    "unplayed-knights-count": N_("Knights in your hand count toward your army."),
    "road-miscount": N_("Your own settlement cuts your road, or branches add to it."),
    "point-card-limit": N_("Victory Point cards obey the limit of one card a turn."),
    "tie-takes-road": N_("A tie takes or cancels Longest Road."),
    "win-off-turn": N_("You can win on another player's turn."),
    "city-on-empty-corner": N_("A city can be built on an empty corner."),
    "short-bank-pays-first": N_("If the bank runs short, whoever is first gets the cards."),
}


def is_worth_asking(belief: str, rules: Rules) -> bool:
    """Other rules make some of the beliefs true, or beside the point."""
    depends = {
        "seven-cards-discard": rules.hand_limit == SAFE_HAND,
        "gifts-legal": rules.player_trades == "restricted",
        "no-early-knight": rules.card_timing == "any-time",
        "win-off-turn": rules.win == "own-turn",
    }
    return depends.get(belief, belief in BELIEFS)
