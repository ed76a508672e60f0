"""The setup dealer's steps, in words, and what lies on the table after each."""

from dataclasses import dataclass
from enum import IntEnum

from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH, Deal


class Stage(IntEnum):
    SORTED = 1
    HIDDEN = 2
    DEALT = 3
    FACE_UP = 4
    ACTIONS = 5


@dataclass(frozen=True)
class Step:
    stage: Stage
    title: str
    words: str


def who_starts(round: int) -> str:
    again = " again, unless you agree on someone else" if round > 1 else ""
    return f"The youngest starts{again}. Turns go clockwise."


def deal_steps(deal: Deal) -> list[Step]:
    actions = f"Give everyone {ACTION_CARDS_EACH}, face down. What is left is the Draw Pile."
    if deal.in_draw_pile:
        mix = f"Shuffle the last {deal.in_draw_pile} Pet Cards into the Action Cards. {actions}"
    else:
        mix = f"Shuffle the Action Cards. {actions}"
    rest = "the next" if deal.in_draw_pile else "the last"
    steps = [
        Step(
            Stage.SORTED,
            "Make four piles",
            "Dogs, cats, hamsters and reptiles: 8 in each. Put the Action Cards to one side.",
        ),
        Step(
            Stage.HIDDEN,
            "Hide the Mystery Pets",
            "Shuffle each pile. Slide one card from each into its holder. No looking!",
        ),
        Step(
            Stage.DEALT,
            f"Deal {deal.each} each",
            f"Mix the other 28 Pet Cards. Give everyone {deal.each}, face down."
            + (" None are left over." if not deal.face_up else ""),
        ),
        Step(
            Stage.FACE_UP,
            f"Turn {deal.face_up} face up",
            f"Lay {rest} {deal.face_up} Pet Cards where everyone can see them.",
        ),
        Step(Stage.ACTIONS, f"Deal {ACTION_CARDS_EACH} more each", mix),
    ]
    return [step for step in steps if step.stage is not Stage.FACE_UP or deal.face_up]
