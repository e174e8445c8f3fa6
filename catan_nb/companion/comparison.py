"""What a correction did: to the entries and the board, and so to the score and the cards collected."""

from collections.abc import Iterator

from catan_nb.engine import NOTHING, Board
from catan_nb.engine.events import Award
from catan_nb.text.catalog import _, listing
from catan_nb.text.names import award_name, cards_in_words, player_name, resource_name
from catan_nb.text.narration import income
from catan_nb.text.places import harbor_in_words, place_in_brief, tile_in_words

from .narration import episode_in_words
from .scorebook import Episode, Scorebook


def _board_changes(was: Board, now: Board) -> Iterator[str]:
    for old, new in zip(was.tiles, now.tiles, strict=True):
        if old != new:
            yield _("Corrected from {old} to {new}.", old=tile_in_words(old), new=tile_in_words(new))
    earlier, later = dict(was.harbors), dict(now.harbors)
    for side in earlier | later:
        if earlier.get(side) != later.get(side):
            before, after = (
                harbor_in_words(kinds[side]) if side in kinds else _("no harbor")
                for kinds in (earlier, later)
            )
            place = place_in_brief(now, side)
            yield _("Corrected from {old} to {new}, by {place}.", old=before, new=after, place=place)


def _entries(episode: Episode) -> list[object]:
    return [step.entry for step in episode]


def _entry_changes(was: Scorebook, now: Scorebook) -> Iterator[str]:
    earlier, later = ({episode[0].id: episode for episode in book.episodes()} for book in (was, now))
    kept = {step.id for step in now.steps} & {step.id for step in was.steps}
    gone = [episode for key, episode in earlier.items() if key not in kept]
    come = [episode for key, episode in later.items() if key not in kept]
    for episode in gone:
        if _entries(episode) not in map(_entries, come):
            yield _("Removed: {entry}", entry=episode_in_words(was, episode))
    for episode in come:
        rolls, words = episode[0].before.rolls, episode_in_words(now, episode)
        if episode[0].entry.kind != "turn" and rolls:
            yield _("Put after roll {number}: {entry}", number=rolls, entry=words)
        elif episode[0].entry.kind != "turn":
            yield _("Put before the first roll: {entry}", entry=words)
    for key, episode in later.items():
        if key in earlier and _entries(episode) != _entries(earlier[key]):
            old, new = episode_in_words(was, earlier[key]), episode_in_words(now, episode)
            yield _("Was: {old} Now: {new}", old=old, new=new)


def corrected(was: Scorebook, now: Scorebook) -> list[str]:
    said = [*_board_changes(was.start.board, now.start.board), *_entry_changes(was, now)]
    if (was.start.names, was.start.rules) != (now.start.names, now.start.rules):
        said.append(_("The names and the rules are saved."))
    return said or [_("Everything is as it was.")]


def _scores(was: Scorebook, now: Scorebook) -> Iterator[str]:
    names = now.start.names
    for color in now.start.colors:
        if (old := was.points(color)) != (new := now.points(color)):
            yield _(
                "{player}'s score goes from {old} to {new}.",
                player=player_name(color, names),
                old=old,
                new=new,
            )
    awards: tuple[Award, ...] = ("longest-road", "largest-army")
    earlier, later = ((book.view.longest_road, book.view.largest_army) for book in (was, now))
    for award, before, holder in zip(awards, earlier, later, strict=True):
        if holder and holder != before:
            yield _("{player} now holds {award}.", player=player_name(holder, names), award=award_name(award))
        elif holder != before:
            yield _("Nobody holds {award} now.", award=award_name(award))
    if now.view.winner and now.view.winner != was.view.winner:
        yield _("{player} wins the game!", player=player_name(now.view.winner, names))
    elif was.view.winner and not now.view.winner:
        yield _("Nobody has won yet.")


def _cards(was: Scorebook, now: Scorebook) -> Iterator[str]:
    earlier, later = income(was.events), income(now.events)
    for color in now.start.colors:
        player = player_name(color, now.start.names)
        got, due = earlier.get(color, NOTHING), later.get(color, NOTHING)
        if owed := got.lacks(due):
            yield _("{player} should also have collected {cards}.", player=player, cards=cards_in_words(owed))
        if excess := due.lacks(got):
            yield _(
                "{player} should not have collected {cards}.", player=player, cards=cards_in_words(excess)
            )
        old = was.view.rates(color)
        rates = [
            f"{resource_name(kind)} {rate}:1"
            for kind, rate in now.view.rates(color).items()
            if rate != old[kind]
        ]
        if rates:
            yield _("{player} now trades with the bank at: {rates}.", player=player, rates=listing(rates))


def consequences(was: Scorebook, now: Scorebook) -> list[str]:
    said = [*_scores(was, now), *_cards(was, now)]
    if was.roller != now.roller and now.view.phase not in ("setup", "over"):
        said.append(_("The next roll is {player}'s.", player=player_name(now.roller, now.start.names)))
    return said or [_("The score and the cards collected stay the same.")]
