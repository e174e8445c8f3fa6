"""The editor's page, driven through its messages."""

import pytest

import catan_nb as catan
from catan_nb.picture.island import harbor_center


@pytest.fixture
def editor(show):
    return show(catan.editor())


def draft_of(remote):
    return remote.page.edited


@pytest.mark.parametrize(
    ("presses", "place", "told"),
    [
        ((), "A1@2", "Too close!"),
        (("color blue", "tool road"), "A2@7", "There is already a road"),
        (("tab map", "tool number 5"), "C3", "The desert takes no number."),
        (("tab map", "tool harbor ore"), "C3@1", "A harbor must be on the coast."),
    ],
)
def test_a_refused_click_is_explained_and_changes_nothing(editor, presses, place, told):
    editor.press(*presses)
    editor.click(place)
    assert f"Undo {told}" in editor.text  # with no file address before it
    assert not draft_of(editor).can_undo
    editor.press("tab save")
    assert told not in editor.text


def test_the_box_runs_out_of_cards(editor):
    editor.press("tab cards", "give monopoly", "color blue", "give monopoly", "give monopoly")
    assert "The box has no more" in editor.text
    assert draft_of(editor).count("blue", "monopoly") == 1


def test_a_click_on_a_harbors_sign_means_the_harbor(editor):
    editor.press("tab map", "tool harbor none")
    editor.click_at(harbor_center("C5@3"))
    assert "C5@3" not in dict(draft_of(editor).view.board.harbors)


def test_a_click_with_no_tool_only_names_the_place(editor):
    editor.press("tab save")
    editor.click("C3@12")
    assert "Last place clicked: B2@4" in editor.text
    assert not draft_of(editor).can_undo


def test_the_tools_pass_to_a_player_who_is_still_there(editor):
    editor.press("tab start", "player red", "tab pieces")
    editor.send("place", place="B2@4")
    assert "B2@4" in draft_of(editor).view.players["blue"].settlements


@pytest.mark.parametrize(
    ("presses", "people"), [((), ["white"]), (("person red", "person white", "person blue"), ["red", "blue"])]
)
def test_playing_seats_the_chosen_people_and_leaves_the_draft_alone(editor, presses, people):
    draft = draft_of(editor)
    editor.press("tab turn", "turn white", *presses, "play")
    table = editor.table
    assert table.humans == people
    table.game.play("white: roll")
    assert draft.game.phase == "roll"
