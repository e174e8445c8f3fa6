"""Rules that several kinds of question state in the same words."""

from catan_nb.text.catalog import N_, Text, _

ANY_ORDER = N_("A turn begins with the roll. Then you may trade and build **in any order**.")
EVERYONE_COLLECTS = N_("A roll pays everyone with a building on that number, whoever rolled.")
WHERE_TO_SETTLE = N_("A settlement must touch one of your roads, with no building on any corner next to it.")
HARBOR_TAKES = N_("A 2:1 harbor helps only when you **pay** with the resource that it shows.")
ADD_THE_DOTS = N_("Add up the dots around a corner: that is how many cards it collects in 36 rolls.")


def discard_half(limit: int) -> Text:
    return lambda: _(
        "Everyone with more than {limit} resource cards discards half of them, rounded down.", limit=limit
    )


def limit_is_safe(limit: int) -> Text:
    return lambda: _(
        "A hand of exactly {limit} cards is safe. Only a hand of {more} or more is halved.",
        limit=limit,
        more=limit + 1,
    )
