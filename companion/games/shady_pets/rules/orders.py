"""What the guide tells the table in one turn, from what has been entered in it."""

from collections.abc import Iterator, Sequence

from companion.games.shady_pets.rules.action_cards import others, partner
from companion.games.shady_pets.rules.chain import ActionCard, Outcome
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import (
    Action,
    Exposed,
    Guess,
    Peeked,
    Played,
    Reacted,
    Refuted,
    Revealed,
    Skipped,
    Timed,
)
from companion.table.game.turns import Choice, Lesson, Orders, ToldTurn

_ORDERS = {
    Action.AMBUSH: "{other} gives {user} {pet}. {other} chooses which.",
    Action.AMPLIFY: "{user} draws 4 more cards.",
    Action.DRAW_2: "{user} draws 2 more cards.",
    Action.EXPOSE: "Everyone but {user} turns one Pet Card face up.",
    Action.GRAB_BAG: "{user} takes {cards} from {other}, without looking.",
    Action.SHOWTIME: "{user} and {other} secretly show each other {pet}.",
    Action.SNEAK_PEEK: "{user} secretly looks inside one holder.",
    Action.WILD_ASS: "Everyone gives {user} {pet}, face down.",
}
_WHYS = {
    Action.AMBUSH: "The pet is passed face down. If {other} has none, {other} says so.",
    Action.AMPLIFY: "Keep them for later turns.",
    Action.DRAW_2: "Keep them for later turns.",
    Action.EXPOSE: "Each chooses which. Those cards stay on the table.",
    Action.GRAB_BAG: "{user} picks who, and keeps what comes. A card that says +2 takes two.",
    Action.SHOWTIME: "{user} picks who, and a kind, like dogs. Both keep their cards. If only "
    "one has that kind, that one still shows it.",
    Action.SNEAK_PEEK: "That card is the answer, so don't cross it off. Put it back, face down. "
    "{user} can't guess it until a later turn.",
    Action.WILD_ASS: "{user} names a kind, like dogs. Each picks a card, or says they have none.",
}


def orders(game: Game, turns: Sequence[ToldTurn], counting: ActionCard | None = None) -> Orders:
    """`counting` is a card whose seconds are still running."""
    player, moves = turns[-1]
    following, flow = others(game.players, player)[0], game.round.flow
    lap = (move for turn in turns[-len(game.players) - 1 : -1] for move in turn.moves)
    was_shown = any(_is_refuted(move, player) for move in lap)
    if was_shown and (player in flow.lost or Skipped(player) in moves):
        lesson = Lesson("lost", f"{player} guessed wrong, so draws nothing and plays nothing.")
        closing = [Skipped(player)] if player in flow.lost else []
        return Orders(following, [lesson], is_over=True, is_missed=True, closing=closing)
    lessons = list(_lessons(game, moves, counting))
    own = [move for move in moves if _takes_the_turn(game, move, player)]
    worth = f"Say it aloud, like Dog 7, for {game.round.next_value} points. It takes your turn."
    guess = Choice("guess", "Or don't draw: guess a pet", worth)
    if not own:
        choices = [
            Choice("action", "Play an Action Card", "See what each one does."),
            Choice("face_up", "Turn a Pet Card face up", "Then draw one more card."),
            guess,
        ]
        note = "No Draw Pile left? Shuffle the played Action Cards."
        if game.deal.in_draw_pile:
            note = f"Drew a Pet Card? Cross it off on your sheet.\n{note}"
        lead = f"Not guessing? {player} draws 1 card from the Draw Pile, and then:"
        return Orders(following, lessons, choices, lead, note)
    if isinstance(own[-1], Guess) and own[-1].is_right:
        again = guess._replace(label="Guess another", hint="Or pass, with Next. Don't draw.")
        return Orders(following, lessons[-1:], [again], is_over=True)
    is_open = any(map(flow.is_unfinished, cards := cards_in(game, moves)))
    is_peek = any(card.action is Action.SNEAK_PEEK for card in cards)
    note = "Whoever sees a Pet Card crosses it off." * (is_open and not (counting or is_peek))
    return Orders(following, lessons, note=note, is_over=not (counting or is_open))


def card_lesson(card: ActionCard, players: Sequence[str]) -> Lesson | None:
    """What its user does, once the table has said which card it is and whose power."""
    if card.action is None or card.user is None:
        return None
    unnamed = "one pet of the kind on the card" if card.action is Action.AMBUSH else "one pet"
    facts = {
        "user": card.user,
        "other": partner(card, players) or "another player",
        "pet": f"a {card.pet}" if card.pet else unnamed,
        "cards": "2 cards" if card.is_double else "a card",
    }
    return Lesson(card.action, *(words[card.action].format(**facts) for words in (_ORDERS, _WHYS)))


def cards_in(game: Game, moves: Sequence[object]) -> list[ActionCard]:
    plays = dict.fromkeys(m.play for m in moves if isinstance(m, Timed | Played | Reacted))
    return [game.round.flow.cards[play] for play in plays if play in game.round.flow.cards]


def _is_refuted(move: object, player: str) -> bool:
    return isinstance(move, Guess) and move.player == player and isinstance(move.outcome, Refuted)


def _takes_the_turn(game: Game, move: object, player: str) -> bool:
    """What names nobody may be a late entry from the turn before."""
    if isinstance(move, Exposed | Peeked) and move.play:
        return False
    is_a_turn = isinstance(move, Exposed | Peeked | Guess) or (
        isinstance(move, Played) and move.play in game.round.flow.cards
    )
    return is_a_turn and getattr(move, "player", None) == player


def _lessons(game: Game, moves: Sequence[object], counting: ActionCard | None) -> Iterator[Lesson]:
    for card in cards_in(game, moves):
        if card is counting:
            what = f"{card.player}'s {card.action.label}" if card.player and card.action else "it"
            why = "No Way stops the last card, even a No Way. Facial steals the first card's power."
            yield Lesson(
                "wait", f"Wait! Anyone may answer {what} with a No Way or Facial card.", why
            )
        elif card.outcome is Outcome.BLOCKED:
            why = "All the cards that were played stay on the Play Pile."
            yield Lesson("no_way", "A No Way stopped the card, so nothing happens.", why)
        else:
            if card.steal:
                order = f"{card.user} stole its power." if card.user else "Who stole its power?"
                yield Lesson("facial", order, "Only one Facial a turn. The turn order stays.")
            yield from filter(None, [card_lesson(card, game.players)])
    for move in moves:
        if isinstance(move, Exposed) and move.player and not move.play:
            why = f"{move.card} stays on the table. It can't be the Mystery Pet."
            yield Lesson("face_up", f"{move.player} draws one more card.", why)
        elif isinstance(move, Guess):
            yield _guess_lesson(move, next(v for g, v in game.round.guesses if g is move))


def _guess_lesson(guess: Guess, value: int) -> Lesson:
    player = guess.player
    if not isinstance(guess.outcome, Revealed):
        why = f"Put {guess.card} face up on the table. The holder stays shut."
        free = f"{player} loses their next turn, but no points."
        return Lesson(
            "lost", f"{player} loses {value} points, and their next turn." if value else free, why
        )
    why = (
        f"Stand {guess.outcome.card} face up in its holder. The next guess is worth more. "
        "The round ends when all 4 are open."
    )
    if guess.is_right:
        return Lesson("right", f"{player} wins {value} points, and may guess again.", why)
    free = f"{player} loses no points. The turn is over."
    return Lesson(
        "opened", f"{player} loses {value} points. The turn is over." if value else free, why
    )
