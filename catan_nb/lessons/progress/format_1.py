"""The entries of the first release, read as answers.

They stay as they are, so that release can still read them, and what it adds later is read here too.
Its `stars` and `score` entries are outcomes whose answers it did not keep.
"""

from collections.abc import Iterator

from .answers import LAST_MOMENT, Answer, Result
from .entries import Entries

_QUIZ_LENGTH, _MOST_MISSES = 10, 9
_BELIEF_RESULTS: dict[str, Result] = {"caught": "wrong", "avoided": "right", "shown": "shown"}


def _questions_in(lesson_id: str) -> int:
    from ..library import LESSON_IDS, built_in  # few screens get here, and the course is slow to load

    return len(built_in(lesson_id).questions) if lesson_id in LESSON_IDS else 0


def old_answers(entries: Entries) -> Iterator[Answer]:
    tried: set[tuple[str, str]] = set()
    old = ((when, key, value) for key, (when, value) in entries.all.items() if not key.startswith("@"))
    for when, key, value in sorted(old, key=lambda entry: entry[:2]):
        if value is None or when >= LAST_MOMENT:
            continue
        match key.split(" ", 2), value:
            case ["slip", lesson, step], int(misses):
                slip = Answer(when, "", "lesson", "wrong", lesson, question=step)
                yield from [slip] * min(misses, _MOST_MISSES)
            case ["step", lesson, step], _:
                # Its clock had whole seconds, and ran ahead with each slip.
                solved = min(max(when, entries.written(f"slip {lesson} {step}")), LAST_MOMENT) + 0.001
                yield Answer(solved, "", "lesson", "right", lesson, of=_questions_in(lesson), question=step)
            case ["quiz", quiz, index], _:
                yield Answer(when, "", "quiz", "right" if value else "wrong", quiz, 0, _QUIZ_LENGTH, index)
            case ["practice", theme], list(results):
                for place, right in enumerate(results, start=1 - len(results)):
                    result: Result = "right" if right else "wrong"
                    yield Answer(when + place / 1000, "", "practice", result, topic=theme, first=True)
            case ["belief", belief, rest], _:
                challenge, _, outcome = rest.rpartition(" ")
                if outcome in _BELIEF_RESULTS and (belief, challenge) not in tried:
                    tried.add((belief, challenge))
                    work, _, question = challenge.partition("/")
                    answer = Answer(when, "", "earlier", _BELIEF_RESULTS[outcome], work, question=question)
                    yield answer._replace(tests=(belief,), caught=belief if outcome == "caught" else "")
