"""The rules, in the app's own words."""

HELP = {
    "A turn": {
        "The idea": "Everyone has a secret monster. Find out theirs before they find out yours. "
        "The last player left in wins.",
        "Give a card": "Take one from your hand or from the middle. Give it to any other player. "
        "They are your victim, and they lay it next to their monster.",
        "Fill up again": "If it came from your hand, take a new one from the middle. Then turn "
        "up a card, so the middle has 3 again.",
        "Or guess": "Name someone's monster out loud, and give no card. If you are right, they "
        "are out. If you are wrong, you are out.",
        "Who is next?": "Go clockwise. Or agree that the victim plays next.",
    },
    "Sides": {
        "Related": "Two cards are related if they have the same colour, or the same beast.",
        "Your two sides": "Pick left or right for cards that are related to your monster. All "
        "other cards go on the other side. Don't tell, and don't swap!",
        "Unicorns": "If your monster is a Unicorn, put each card on any side you like. Nobody "
        "else may do that.",
        "Being given a Unicorn": "It is related only if it has your monster's colour. A Unicorn "
        "with no colour is not related.",
    },
    "Out": {
        "When you are out": "Mix up your monster, your hand and the cards on your sides. Put "
        "them under the draw pile. They can turn up again.",
        "A wrong guess": "Everyone learns one card that the victim is not. The guesser does not "
        "show their own monster.",
        "No cards to draw?": "Keep playing from your hands. When someone is out, their cards "
        "make a new pile.",
    },
    "Tracker": {
        "Place": "Anyone can enter a card, for any player. Left and right are always the "
        "victim's own left and right.",
        "The grid": "Tap a name at the top to see what their monster can be. L means it fits if "
        "their left side is the related one. R means their right side.",
        "Crosses": "Tap a cross to learn why that card is out. Tap any other card to cross it "
        "off yourself.",
        "Your own monster": "It is crossed off only when there are enough other crosses to hide "
        "it. If nobody can see your phone, tap Mine, then Cross mine off.",
        "Keeping it secret": "The eye at the top hides your tracker. Your monster, your side and "
        "your hand never leave this phone.",
    },
}
