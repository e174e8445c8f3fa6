"""Rules that several kinds of question state in the same words."""

from catan_nb.text.catalog import N_

DISCARD_HALF = N_("Everyone with more than 7 resource cards discards half of them, rounded down.")
SEVEN_IS_SAFE = N_("A hand of exactly 7 cards is safe. Only a hand of 8 or more is halved.")
EVERYONE_COLLECTS = N_("A roll pays everyone with a building on that number, whoever rolled.")
WHERE_TO_SETTLE = N_("A settlement must touch one of your roads, with no building on any corner next to it.")
HARBOR_TAKES = N_("A 2:1 harbor helps only when you **pay** with the resource that it shows.")
ADD_THE_DOTS = N_("Add up the dots around a corner: that is how many cards it collects in 36 rolls.")
