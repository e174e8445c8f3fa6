"""Slips and their cures. Each function gives the change that `Scorebook.make` is to make."""

from collections.abc import Iterator
from dataclasses import replace

from catan_nb.engine import Board, Color, corners_of, kind_of

from .changes import NO_HARBOR, Change, lying_on
from .entries import Entry, Step
from .scorebook import Episode, Scorebook


def _turn_ends(book: Scorebook, color: Color) -> Iterator[int]:
    """For each of a player's turns, the number of the step that follows it."""
    theirs = [
        step.before.phase != "setup" and step.state.colors[step.state.turn] == color for step in book.steps
    ]
    return (at for at, own in enumerate([*theirs, False]) if at and theirs[at - 1] and not own)


def _inserted(book: Scorebook, at: int, *entries: Entry) -> Change:
    return Change(added=entries, before=book.steps[at].id if at < len(book.steps) else "")


def _out_of_turn(book: Scorebook, at: int, *entries: Entry) -> Change:
    """Their player borrows the turn, and hands it back."""
    state = book.steps[at - 1].state
    return _inserted(book, at, *entries, Entry(state.colors[state.turn], "turn"))


def _in_own_turn(book: Scorebook, at: int, *entries: Entry) -> Change:
    """In their player's last turn before a step, if there is one."""
    ends = [end for end in _turn_ends(book, entries[0].color) if end <= at]
    return _inserted(book, ends[-1], *entries) if ends else _out_of_turn(book, at, *entries)


def entered_for(book: Scorebook, entry: Entry) -> Change:
    """An entry for any player. A late one goes into the turn in which it was missed."""
    before_the_roll = (
        entry.color == book.roller and entry.kind in ("knight", "point") and not book.view.winner
    )
    if entry.color == book.view.turn or before_the_roll or book.view.phase == "setup":
        return Change(added=(entry,))
    return _in_own_turn(book, len(book.steps), entry)


def _city_on(book: Scorebook, step: Step) -> list[Step]:
    city = Entry(step.entry.color, "city", step.entry.place)
    built = step.counts and step.entry.kind == "settlement"
    return [later for later in book.steps if built and later.entry == city]


def removed(book: Scorebook, episode: Episode) -> Change:
    return Change(edited={step.id: None for step in (*episode, *_city_on(book, episode[0]))})


def rolled(episode: Episode, total: int) -> Change:
    """A 7 that was none takes its discards and its robber with it."""
    first, *rest = episode
    gone = {} if total == 7 else {step.id: None for step in rest}
    return Change(edited={first.id: first.entry._replace(number=total), **gone})


def missed_roll(book: Scorebook, episode: Episode, total: int) -> Change:
    """A roll before this one was never entered, so each turn since has gone to the player before its own.

    That ends where the host put the turn right. Builds, and what was entered late, name their true player.
    """
    colors, episodes = book.start.colors, book.episodes()
    after = dict(zip(colors, (*colors[1:], colors[0]), strict=True))
    late = {key for change in book.changes if change.corrects for key in change.added_ids}
    roller = episode[0].entry.color
    edited: dict[str, Entry] = {}
    for steps in episodes[episodes.index(episode) :]:
        (color, kind, *_), is_late = steps[0].entry, steps[0].id in late
        if kind == "turn" and not is_late and color != after[roller]:
            break
        roller = color if kind == "roll" else roller
        unnamed = kind in ("knight", "point", "robber") and not is_late and color == roller
        if unnamed or kind in ("roll", "turn"):
            own = (step for step in steps if step.entry.kind != "hand")
            edited |= {step.id: step.entry._replace(color=after[color]) for step in own}
    return Change(added=(episode[0].entry._replace(number=total),), before=episode[0].id, edited=edited)


def given_to(book: Scorebook, episode: Episode, color: Color) -> Change:
    """It was another player's. Only a roll takes the turn along."""
    own = [step for step in episode if step.entry.kind != "hand"]
    first, cities = own[0], _city_on(book, own[0])
    entries = {step.id: step.entry._replace(color=color) for step in (*own, *cities)}
    if first.entry.kind in ("roll", "turn"):
        return Change(edited=entries)
    # A Knight keeps its moment, since the robber's later moves follow from it.
    place = _out_of_turn if first.entry.kind == "knight" else _in_own_turn
    at, turn = book.steps.index(first), first.before.colors[first.before.turn]
    moved = _inserted(book, at, *entries.values()) if turn == color else place(book, at, *entries.values())
    return replace(moved, edited=dict.fromkeys(entries))


def in_another_turn(book: Scorebook, episode: Episode, turns: int) -> Change | None:
    """So many of its player's turns later, or earlier if negative. None if there is no such turn."""
    first = episode[0]
    ends, at = list(_turn_ends(book, first.entry.color)), book.steps.index(first)
    wanted = sum(end <= at for end in ends) + turns
    if first.opens or first.entry.kind in ("roll", "turn") or not 0 <= wanted < len(ends):
        return None
    moved = _inserted(book, ends[wanted], *(step.entry for step in episode))
    return replace(moved, edited={step.id: None for step in episode})


def _opening_road(book: Scorebook, settlement: Step) -> Step | None:
    """The road that was placed with one of the first two settlements."""
    if not (settlement.opens and settlement.entry.kind == "settlement"):
        return None
    return next((step for step in book.steps[book.steps.index(settlement) + 1 :] if step.counts), None)


def needs_new_road(book: Scorebook, episode: Episode, corner: str) -> bool:
    """Whether a building that moves to this corner would leave its opening road behind."""
    road = _opening_road(book, _standing(book, episode[-1], corner))
    return bool(road and corner not in corners_of(road.entry.place))


def _standing(book: Scorebook, step: Step, place: str) -> Step:
    """What must move for a piece to get to a place. A city on an empty corner needs its settlement there."""
    if step.entry.kind != "city" or place in book.view.players[step.entry.color].buildings:
        return step
    settlement = step.entry._replace(kind="settlement")
    return next((earlier for earlier in book.steps if earlier.entry == settlement), step)


def moved(book: Scorebook, episode: Episode, place: str, road_side: str = "") -> Change:
    """A piece, or the robber of a 7 or a Knight, is really somewhere else."""
    last = episode[-1]
    if kind_of(place) == "hex" and last.entry.kind != "robber":
        robber = Entry(episode[0].entry.color, "robber", place)
        return _inserted(book, book.steps.index(last) + 1, robber)
    step = _standing(book, last, place)
    edited = {each.id: each.entry._replace(place=place) for each in (step, *_city_on(book, step))}
    if road_side and (road := _opening_road(book, step)):
        edited[road.id] = road.entry._replace(place=road_side)
    return Change(edited=edited)


def robber_put_right(book: Scorebook, place: str) -> Change:
    """Its last move went to this hex. If no move can have, it stands there from now on."""
    last = book.piece_at(book.view.robber)
    if last and place not in (last.before.robber, book.view.robber):
        return moved(book, (last,), place)
    return Change(added=(Entry(book.view.turn, "robber", place),))


def relaid(book: Scorebook, board: Board) -> Change:
    was, now = lying_on(book.start.board), lying_on(board)
    return Change(board={at: now.get(at, NO_HARBOR) for at in was | now if was.get(at) != now.get(at)})
