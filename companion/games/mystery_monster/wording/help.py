"""The rules of Mystery Monster, in the app's own words."""

from companion.words import Phrase

RELATED = Phrase("Related")
TWO_SIDES = Phrase("Your two sides")
UNICORNS = Phrase("Unicorns")

HELP = {
    Phrase("A turn"): {
        Phrase("The idea"): Phrase(
            "Everyone has a secret monster. Find out theirs before they find out yours. The last "
            "player left in wins."
        ),
        Phrase("Give a card"): Phrase(
            "Take one from your hand or from the middle. Give it to any other player. They are "
            "your victim, and they lay it next to their monster."
        ),
        Phrase("Fill up again"): Phrase(
            "If it came from your hand, take a new one from the middle. Then turn up a card, so "
            "the middle has 3 again."
        ),
        Phrase("Or guess"): Phrase(
            "Name someone's monster out loud, and give no card. If you are right, they are out. If"
            " you are wrong, you are out."
        ),
        Phrase("Who is next?"): Phrase("Go clockwise. Or agree that the victim plays next."),
    },
    Phrase("Sides"): {
        RELATED: Phrase("Two cards are related if they have the same colour, or the same beast."),
        TWO_SIDES: Phrase(
            "Pick left or right for cards that are related to your monster. All other cards go on "
            "the other side. Don't tell, and don't swap!"
        ),
        UNICORNS: Phrase(
            "If your monster is a Unicorn, put each card on any side you like. Nobody else may do "
            "that."
        ),
        Phrase("Being given a Unicorn"): Phrase(
            "It is related only if it has your monster's colour. A Unicorn with no colour is not "
            "related."
        ),
    },
    Phrase("Out", "a player who has lost"): {
        Phrase("When you are out"): Phrase(
            "Mix up your monster, your hand and the cards on your sides. Put them under the draw "
            "pile. They can turn up again."
        ),
        Phrase("A wrong guess"): Phrase(
            "Everyone learns one card that the victim is not. The guesser does not show their own "
            "monster."
        ),
        Phrase("No cards to draw?"): Phrase(
            "Keep playing from your hands. When someone is out, their cards make a new pile."
        ),
    },
    Phrase("Tracker"): {
        Phrase("Place", "enter a card that was given"): Phrase(
            "Anyone can enter a card, for any player. Left and right are always the victim's own "
            "left and right."
        ),
        Phrase("The grid"): Phrase(
            "Tap a name at the top to see what their monster can be. L means it fits if their left"
            " side is the related one. R means their right side."
        ),
        Phrase("Crosses"): Phrase(
            "Tap a cross to learn why that card is out. Tap any other card to cross it off "
            "yourself."
        ),
        Phrase("Your own monster"): Phrase(
            "It is crossed off only when there are enough other crosses to hide it. If nobody can "
            "see your phone, tap Mine, then Cross mine off."
        ),
        Phrase("Keeping it secret"): Phrase(
            "The eye at the top hides your tracker. Your monster, your side and your hand never "
            "leave this phone."
        ),
    },
}
