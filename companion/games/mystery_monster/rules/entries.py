"""The kinds of entry in a Mystery Monster record, and how each is read and written."""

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
from companion.table.game.rules import Kind
from companion.table.game.turns import TURN_KINDS, Turn
from companion.table.log.fields import Body, Fields

_PLACED = ("victim", "card", "side")
_GUESS = ("player", "victim", "card", "correct")

KINDS = {
    **TURN_KINDS,
    "monster": Kind(secret=("player", "card", "related_side"), known_to=("player",)),
    "drew": Kind(secret=("player", "card"), known_to=("player",)),
    "marked": Kind(secret=("player", "victim", "card"), known_to=("player",)),
    "exposed": Kind(public=("card",), lasts=("card",)),
    "placed": Kind(public=(*_PLACED, "player"), lasts=_PLACED, begins_play=True),
    # Every guess puts one of the two out, so the same guess can't be made again.
    "guessed": Kind(public=_GUESS, scores=True, once=_GUESS),
}
PLAYER_FIELDS = frozenset({"player", "victim"})


def read_move(fields: Fields, options: Options) -> Move:
    def card() -> Card:
        return options.deck.read(fields.value("card"))

    def secret_card() -> Card | None:
        return card() if fields.has("card") else None

    match fields.choice("kind", KINDS):
        case "monster":
            related = fields.member("related_side", Side) if fields.has("related_side") else None
            return Monster(fields.player("player"), secret_card(), related)
        case "drew":
            return Drew(fields.player("player"), secret_card())
        case "marked":
            return Marked(fields.player("player"), fields.player("victim"), card())
        case "exposed":
            return Exposed(card())
        case "placed":
            giver = fields.player("player") if fields.has("player") else None
            return Placed(fields.player("victim"), card(), fields.member("side", Side), giver)
        case kind if kind in TURN_KINDS:
            return Turn.read(kind, fields)
        case _:
            player, victim = fields.player("player"), fields.player("victim")
            if player == victim:
                raise ValueError(f"{player} can't guess their own monster")
            fields.value("correct")  # A flag may be absent, but this one may not.
            return Guess(player, victim, card(), fields.flag("correct"))


def write_move(move: Move) -> Body:
    if isinstance(move, Turn):
        return move.write()
    card = move.card and move.card.key
    match move:
        case Monster(player, _, side):
            return {"kind": "monster", "player": player, "card": card, "related_side": side}
        case Drew(player):
            return {"kind": "drew", "player": player, "card": card}
        case Marked(player, victim):
            return {"kind": "marked", "player": player, "victim": victim, "card": card}
        case Exposed():
            return {"kind": "exposed", "card": card}
        case Placed(victim, _, side, player):
            placed = {"victim": victim, "card": card, "side": side, "player": player}
            return {"kind": "placed", **placed}
        case Guess(player, victim, _, is_right):
            named = {"player": player, "victim": victim, "card": card}
            return {"kind": "guessed", **named, "correct": is_right}
