"""The kinds of entry in a Mystery Monster record, and how each is read into a move."""

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import (
    Drew,
    Exposed,
    Guess,
    Marked,
    Monster,
    Move,
    Placed,
)
from companion.games.mystery_monster.rules.options import Options
from companion.table.fields import Fields
from companion.table.rules import Kind

_OWN = Kind(known_to=("player",))

KINDS = {
    "monster": _OWN,
    "drew": _OWN,
    "marked": _OWN,
    "exposed": Kind(),
    "placed": Kind(),
    # Every guess puts one of the two out, so the same guess can't be made again.
    "guessed": Kind(scores=True, once=("player", "victim", "card", "correct")),
}
PLAYER_FIELDS = frozenset({"player", "victim"})


def read_move(fields: Fields, options: Options) -> Move:
    def card() -> Card:
        return options.deck.read(fields.value("card"))

    def secret_card() -> Card | None:
        return card() if fields.has("card") else None

    def side(name: str) -> Side:
        return Side(fields.choice(name, list(Side)))

    match fields.choice("kind", KINDS):
        case "monster":
            related = side("related_side") if fields.has("related_side") else None
            return Monster(fields.player("player"), secret_card(), related)
        case "drew":
            return Drew(fields.player("player"), secret_card())
        case "marked":
            return Marked(fields.player("player"), fields.player("victim"), card())
        case "exposed":
            return Exposed(card())
        case "placed":
            return Placed(fields.player("victim"), card(), side("side"))
        case _:
            player, victim = fields.player("player"), fields.player("victim")
            if player == victim:
                raise ValueError(f"{player} can't guess their own monster")
            fields.value("correct")  # A flag may be absent, but this one may not.
            return Guess(player, victim, card(), fields.flag("correct"))
