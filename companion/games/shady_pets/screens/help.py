"""The rules, in the app's own words."""

HELP = {
    "A turn": {
        "The idea": "One dog, one cat, one hamster and one reptile are hidden in the holders. "
        "Cross off every Pet Card you see. The one you never see is the Mystery Pet.",
        "On your turn": "Draw a card. Then pick one:\n"
        "1. Play an Action Card.\n"
        "2. Turn one of your Pet Cards face up, and draw again.",
        "Or guess": "Say so before you draw. Guessing is your whole turn.",
        "No cards to draw?": "Shuffle the played Action Cards into a new Draw Pile.",
        "The 10 seconds": "After any card, everyone has 10 seconds to answer with a No Way or a "
        "Facial. Each answer starts the 10 seconds again.",
    },
    "Scoring": {
        "What a guess is worth": "5 while all the holders are shut. Then 10, then 15, and 20 "
        "for the last one.",
        "Someone has your card": "They turn it face up. You lose the points and miss your next "
        "turn. The holder stays shut. Naming a face-up card costs the same.",
        "Nobody has it": "Open the holder. Right: win the points, then guess again or pass. "
        "Wrong: lose the points. Either way, that holder stays open.",
        "For young players": "A table can switch on this house rule in its settings. Then a wrong "
        "guess costs no points. If someone has the card, you still miss a turn.",
        "Winning": "A round ends when all four holders are open, and its top score wins it. With "
        "a target, the first to get there wins at once. Scores can go below zero.",
    },
    "Cards": {
        "Ambush": "The player on your left picks a card of that pet and gives it to you. If they "
        "have none, they say so.",
        "Amplify": "Take 4 more cards from the Draw Pile.",
        "Draw 2": "Take 2 more cards from the Draw Pile.",
        "Expose": "Everyone but you turns one Pet Card face up, and it stays there.",
        "Grab Bag": "Pull a card from someone's hand without looking. With +2, pull two.",
        "Showtime": "Pick a player and a pet. You two swap a secret look at one card of that pet. "
        "If only one of you has one, that one still shows it.",
        "Sneak Peek": "Look inside one holder, in secret. You can't guess that pet until a later "
        "turn. Tap I peeked: don't cross it off!",
        "Wild Ass": "Name a pet. Everyone who has one gives you one.",
        "No Way": "Stops the card just played, even another No Way. Anyone can play one, as "
        "often as they like.",
        "Facial": "Steals the power of the turn's first card. Only one a turn, so be fast. The "
        "turn order stays the same.",
    },
    "Sheet": {
        "Crossing off": "Tap a card when you have seen it. Tap again to take that back. Hold it "
        "to learn why it is crossed off, or to add a note.",
        "The signs": "A hand: you hold it.\nA cross: you saw it.\nAn eye: it is face up.\nA star: "
        "it was the Mystery Pet.\nA dash: that pet is solved.",
        "Keeping it secret": "The eye at the top hides your sheet. Your marks stay on this phone.",
    },
}
