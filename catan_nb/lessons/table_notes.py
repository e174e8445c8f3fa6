"""A rule of the reference as it stands at a table whose rules are not the standard ones."""

from catan_nb.engine import PRESETS, SAFE_HAND, Rules
from catan_nb.text.catalog import _, translate
from catan_nb.text.table_rules import settings

from .reference import Rule


def text_at(rule: Rule, chosen: Rules) -> str:
    """With this table's hand limit in place of the usual one."""
    if rule.id != "discard" or chosen.hand_limit == SAFE_HAND:
        return translate(rule.text)
    return _(
        "On a 7 no hex pays. Everyone with **more than {limit}** resource cards returns **half**, "
        "rounded down, to the bank. You choose which cards, and you discard only once.",
        limit=chosen.hand_limit,
    )


def notes_on(rule: Rule, chosen: Rules) -> list[str]:
    """What this table does otherwise than the rule's text says."""
    family = bool(rule.family) and chosen.preset == "family"
    told = [_("In your family rules: {difference}", difference=translate(rule.family))] if family else []
    if rule.id == "beginner-map" and not chosen.oldest_starts(shuffled=False):
        told.append(_("With your box, the highest roll starts."))
    for setting in settings(chosen, PRESETS["family" if family else "standard"]):
        if setting.switch in rule.switches:
            own_words = setting.switch == "points_to_win"
            told.append(setting.sentence if own_words else _("At this table: {rule}", rule=setting.sentence))
    return told
