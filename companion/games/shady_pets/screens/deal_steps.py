"""The setup dealer's steps, in words, and what lies on the table after each."""

from dataclasses import dataclass
from enum import IntEnum

from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH, Deal
from companion.words import sentences, tr, trn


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
    if round > 1:
        return tr(
            "The youngest starts again, unless you agree on someone else. Turns go clockwise."
        )
    return tr("The youngest starts. Turns go clockwise.")


def _give(count: int) -> str:
    return trn("Give everyone {count}, face down.", "Give everyone {count}, face down.", count)


def deal_steps(deal: Deal) -> list[Step]:
    if deal.in_draw_pile:
        lay = trn(
            "Lay the next {count} Pet Card where everyone can see it.",
            "Lay the next {count} Pet Cards where everyone can see them.",
            deal.face_up,
        )
        mix = trn(
            "Shuffle the last {count} Pet Card into the Action Cards.",
            "Shuffle the last {count} Pet Cards into the Action Cards.",
            deal.in_draw_pile,
        )
    else:
        lay = trn(
            "Lay the last {count} Pet Card where everyone can see it.",
            "Lay the last {count} Pet Cards where everyone can see them.",
            deal.face_up,
        )
        mix = tr("Shuffle the Action Cards.")
    steps = [
        Step(
            Stage.SORTED,
            tr("Make four piles"),
            tr("Dogs, cats, hamsters and reptiles: 8 in each. Put the Action Cards to one side."),
        ),
        Step(
            Stage.HIDDEN,
            tr("Hide the Mystery Pets"),
            tr("Shuffle each pile. Slide one card from each into its holder. No looking!"),
        ),
        Step(
            Stage.DEALT,
            trn("Deal {count} each", "Deal {count} each", deal.each),
            sentences(
                tr("Mix the other 28 Pet Cards."),
                _give(deal.each),
                None if deal.face_up else tr("None are left over."),
            ),
        ),
        Step(Stage.FACE_UP, trn("Turn {count} face up", "Turn {count} face up", deal.face_up), lay),
        Step(
            Stage.ACTIONS,
            trn("Deal {count} more each", "Deal {count} more each", ACTION_CARDS_EACH),
            sentences(mix, _give(ACTION_CARDS_EACH), tr("What is left is the Draw Pile.")),
        ),
    ]
    return [step for step in steps if step.stage is not Stage.FACE_UP or deal.face_up]
