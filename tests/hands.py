"""Making moves and giving answers on a screen, out of presses and clicks."""

from catan_nb.engine.notation import read_cards, read_move
from catan_nb.lessons.goals import PickCards, PickPlayers, Play, Pointing


class Hands:
    """A subclass has `press(action)`, `click(place)` and `offers(start_of_action)`."""

    def pick(self, row, cards):
        for resource, count in cards.as_dict().items():
            for _ in range(count):
                self.press(f"{row} {resource}")

    def move(self, notation, *, by_lot=True, insist=False):
        """Make a move with the pointer alone. In a game the bank makes one card up to its price.

        With `insist`, a building's button is pressed first, as one must to try a city on an empty corner.
        """
        move = read_move(notation)
        if move.place:
            if insist and move.kind in ("settlement", "city") and self.offers(move.kind):
                self.press(move.kind)
            self.click(move.place)
            if self.offers("victim"):
                self.press(f"victim {move.other or 'nobody'}")
            return
        if move.kind in ("roll", "end", "buy"):
            self.press(move.kind)
            return
        if move.kind == "discard":
            self.pick("discard", move.give)
        elif move.kind in ("bank", "trade"):
            if not self.offers("give"):
                self.press("trade" if self.offers("trade") else "bank")
            if move.other:
                self.press(f"partner {move.other}")
            if move.kind == "bank" and by_lot:
                self.press(f"give {next(iter(move.give.as_dict()))}")
            else:
                self.pick("give", move.give)
        else:
            self.press(f"card {move.kind}")
            if move.resource:
                self.press(f"take {move.resource}")
        self.pick("take", move.take)
        self.press("bank" if move.kind == "bank" and self.offers("bank") else "confirm")

    def answer(self, goal, answer):
        if isinstance(goal, Play):
            self.move(answer, by_lot=False, insist=answer.startswith("city"))
        elif isinstance(goal, Pointing):
            self.click(answer)
        elif isinstance(goal, PickPlayers) or getattr(goal, "several", False):
            for key in set(answer.split()) - {"nobody", "nothing"}:
                self.press(f"pick {key}")
            self.press("check")
        elif isinstance(goal, PickCards):
            self.pick("pick", read_cards(answer))
            self.press("check")
        else:
            self.press(f"answer {answer}")
