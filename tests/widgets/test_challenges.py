"""Every belief's challenges, answered on the screen with one try."""

import pytest

from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.challenges import challenge
from catan_nb.text.catalog import translate
from catan_nb.widgets.kit.challenge import Challenge
from catan_nb.widgets.screen.page import Frame, Page


class OneQuestion(Page):
    name = "practice"

    def __init__(self, step):
        self.replies = []
        self.challenge = Challenge(step, lambda at: self.replies.append(at.reply), print, one_try=True)

    def click(self, point):
        self.challenge.click(point)

    def frame(self, ui):
        return Frame(self.challenge.scene(), self.challenge.instruction(0), self.challenge.side(ui, 0, print))


@pytest.mark.parametrize("belief", BELIEFS)
def test_a_challenge_is_solved_or_catches_its_belief(visit, belief):
    screen = visit()
    for seed in range(4):
        step = challenge(belief, seed)
        mistake = next(mistake for mistake in step.mistakes if mistake.belief)
        for [answer], caught in ((step.solution, None), (mistake.answer, belief)):
            page = OneQuestion(step)
            screen.screen.show(page)
            screen.answer(step.goal, answer)
            [reply] = page.replies
            assert (reply.verdict, reply.belief) == ("wrong" if caught else "solved", caught)
            assert (translate(BELIEFS[belief]) in screen.text) == bool(caught)
            assert "next" in screen.actions
