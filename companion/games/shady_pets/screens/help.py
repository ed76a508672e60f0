"""The rules of Shady Pets, in the app's own words."""

from companion.games.shady_pets.rules.moves import Action, Reaction
from companion.games.shady_pets.wording.cards import with_meaning
from companion.words import Phrase


class _Heading(Phrase):
    def __init__(self, card: Action | Reaction) -> None:
        super().__init__(card.label)
        self._card = card

    def __call__(self, **more: object) -> str:
        return with_meaning(self._card)


_CARDS: list[Action | Reaction] = [*Action, *Reaction]
HEADINGS = {card: _Heading(card) for card in _CARDS}
HELP: dict[Phrase, dict[Phrase, Phrase]] = {
    Phrase("A turn", "chapter of the rules"): {
        Phrase("The idea"): Phrase(
            "One dog, one cat, one hamster and one reptile are hidden in the holders. Cross off "
            "every Pet Card you see. The one you never see is the Mystery Pet."
        ),
        Phrase("On your turn"): Phrase(
            "Draw a card. Then pick one:\n"
            "1. Play an Action Card.\n"
            "2. Turn one of your Pet Cards face up, and draw again."
        ),
        Phrase("Or guess"): Phrase("Say so before you draw. Guessing is your whole turn."),
        Phrase("No cards to draw?"): Phrase(
            "Shuffle the played Action Cards into a new Draw Pile."
        ),
        Phrase("The 10 seconds"): Phrase(
            "After any card, everyone has 10 seconds to answer with a No Way or a Facial. Each "
            "answer starts the 10 seconds again."
        ),
    },
    Phrase("Scoring", "chapter of the rules"): {
        Phrase("What a guess is worth"): Phrase(
            "5 while all the holders are shut. Then 10, then 15, and 20 for the last one."
        ),
        Phrase("Someone has your card"): Phrase(
            "They turn it face up. You lose the points and miss your next turn. The holder stays "
            "shut. Naming a face-up card costs the same."
        ),
        Phrase("Nobody has it"): Phrase(
            "Open the holder. Right: win the points, then guess again or pass. Wrong: lose the "
            "points. Either way, that holder stays open."
        ),
        Phrase("For young players"): Phrase(
            "A table can switch on this house rule in its settings. Then a wrong guess costs no "
            "points. If someone has the card, you still miss a turn."
        ),
        Phrase("Winning"): Phrase(
            "A round ends when all four holders are open, and its top score wins it. With a "
            "target, the first to get there wins at once. Scores can go below zero."
        ),
    },
    Phrase("Cards", "chapter of the rules"): {
        HEADINGS[Action.AMBUSH]: Phrase(
            "The player on your left picks a card of that pet and gives it to you. If they have "
            "none, they say so."
        ),
        HEADINGS[Action.AMPLIFY]: Phrase("Take 4 more cards from the Draw Pile."),
        HEADINGS[Action.DRAW_2]: Phrase("Take 2 more cards from the Draw Pile."),
        HEADINGS[Action.EXPOSE]: Phrase(
            "Everyone but you turns one Pet Card face up, and it stays there."
        ),
        HEADINGS[Action.GRAB_BAG]: Phrase(
            "Pull a card from someone's hand without looking. With +2, pull two."
        ),
        HEADINGS[Action.SHOWTIME]: Phrase(
            "Pick a player and a pet. You two swap a secret look at one card of that pet. If only "
            "one of you has one, that one still shows it."
        ),
        # Translators: "I peeked" is a button.
        HEADINGS[Action.SNEAK_PEEK]: Phrase(
            "Look inside one holder, in secret. You can't guess that pet until a later turn. Tap I "
            "peeked: don't cross it off!"
        ),
        HEADINGS[Action.WILD_ASS]: Phrase("Name a pet. Everyone who has one gives you one."),
        HEADINGS[Reaction.NO_WAY]: Phrase(
            "Stops the card just played, even another No Way. Anyone can play one, as often as "
            "they like."
        ),
        HEADINGS[Reaction.FACIAL]: Phrase(
            "Steals the power of this turn's Action Card. Only one a turn, so be fast. The turn "
            "order stays the same."
        ),
    },
    Phrase("Sheet", "chapter of the rules"): {
        Phrase("Crossing off"): Phrase(
            "Tap a card when you have seen it. Tap again to take that back. Hold it to learn why "
            "it is crossed off, or to add a note."
        ),
        Phrase("The signs"): Phrase(
            "A hand: you hold it.\n"
            "A cross: you saw it.\n"
            "An eye: it is face up.\n"
            "A star: it was the Mystery Pet.\n"
            "A dash: that pet is solved."
        ),
        Phrase("Keeping it secret"): Phrase(
            "The eye at the top hides your sheet. Your marks stay on this phone."
        ),
    },
}
