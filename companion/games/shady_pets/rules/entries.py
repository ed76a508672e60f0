"""The kinds of entry in a Shady Pets record, and how each is read and written."""

from dataclasses import replace

from companion.games.shady_pets.rules.cards import Pet, PetCard, read_card
from companion.games.shady_pets.rules.moves import (
    Action,
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Holds,
    Marked,
    Move,
    NextRound,
    Note,
    Peeked,
    Pencilled,
    Played,
    Player,
    Refuted,
    Revealed,
    Showed,
)
from companion.games.shady_pets.rules.options import Options
from companion.table.game.rules import Kind
from companion.table.game.turns import TURN_KINDS, GoesFirst, TurnGiven, read_turn, write_turn
from companion.table.log.fields import Body, Fields

_OWN_CARD = Kind(secret=("player", "card"), known_to=("player",))
_PASSED = Kind(
    public=("from", "to", "pet"), secret=("card",), known_to=("from", "to"), begins_play=True
)

MAX_NUMBER = 1_000_000

KINDS = {
    **TURN_KINDS,
    "played": Kind(
        public=("number", "player", "action", "stolen_by", "blocked", "pet", "with", "double"),
        never_repeats=True,
        begins_play=True,
        format=2,
    ),
    "dealt": Kind(secret=("player", "cards"), known_to=("player",)),
    "holds": Kind(secret=("player", "cards"), known_to=("player",), format=2),
    "pencilled": Kind(secret=("player", "card", "note", "with"), known_to=("player",), format=2),
    "drew": _OWN_CARD,
    "marked": _OWN_CARD,
    "exposed": Kind(public=("card", "player"), once=("card",)),
    "gave": _PASSED,
    "showed": _PASSED,
    "grabbed": replace(_PASSED, public=("from", "to")),
    "had_none": Kind(public=("player", "pet"), begins_play=True),
    "peeked": Kind(
        public=("player", "pet"), secret=("card",), known_to=("player",), begins_play=True
    ),
    "guessed": Kind(
        public=("player", "card", "revealed", "refuted_by", "face_up"),
        scores=True,
        once=("player", "card", "revealed"),
        recurs="face_up",
    ),
    "next_round": Kind(scores=True, ends_round=True),
}
PLAYER_FIELDS = frozenset({"player", "from", "to", "refuted_by", "stolen_by", "with"})


def read_move(fields: Fields, options: Options) -> Move:
    def card(name: str = "card", of: Pet | None = None) -> PetCard:
        card = read_card(fields.value(name), options.colours)
        if of not in (None, card.pet):
            raise ValueError(f"'{name}' is {card}, which is not a {of}")
        return card

    def secret_card(of: Pet | None = None) -> PetCard | None:
        return card(of=of) if fields.has("card") else None

    match fields.choice("kind", KINDS):
        case kind if kind in TURN_KINDS:
            return read_turn(kind, fields)
        case "played":
            return _read_played(fields)
        case "pencilled":
            note = fields.member("note", Note)
            other = fields.player("with") if note in (Note.SHOWN_BY, Note.SHOWN_TO) else None
            return Pencilled(fields.player("player"), card(), note, other)
        case "dealt" | "holds" as kind:
            cards = (read_card(text, options.colours) for text in fields.items("cards"))
            return (Dealt if kind == "dealt" else Holds)(
                fields.player("player"), tuple(dict.fromkeys(cards))
            )
        case "drew":
            return Drew(fields.player("player"), secret_card())
        case "marked":
            return Marked(fields.player("player"), secret_card())
        case "exposed":
            return Exposed(card(), fields.player("player") if fields.has("player") else None)
        case "gave":
            return Gave(*_two_players(fields), _pet(fields), secret_card(_pet(fields)))
        case "showed":
            return Showed(*_two_players(fields), _pet(fields), secret_card(_pet(fields)))
        case "grabbed":
            taken = fields.raw.get("card")
            if isinstance(taken, str) and taken.strip().lower() == "action":
                return Grabbed(*_two_players(fields), "action")
            return Grabbed(*_two_players(fields), secret_card())
        case "had_none":
            return HadNone(fields.player("player"), _pet(fields))
        case "peeked":
            return Peeked(fields.player("player"), _pet(fields), secret_card(_pet(fields)))
        case "guessed":
            player, named = fields.player("player"), card()
            if fields.has("revealed") + fields.has("refuted_by") + fields.flag("face_up") != 1:
                raise ValueError("a guess needs either 'refuted_by' or 'revealed', and not both")
            if fields.has("revealed"):
                return Guess(player, named, Revealed(card("revealed", named.pet)))
            by = fields.player("refuted_by") if fields.has("refuted_by") else None
            return Guess(player, named, Refuted(by))
        case _:
            return NextRound()


def write_move(move: Move) -> Body:
    match move:
        case GoesFirst() | TurnGiven():
            return write_turn(move)
        case Played():
            return _write_played(move)
        case Dealt(player, cards):
            return {"kind": "dealt", "player": player, "cards": [card.key for card in cards]}
        case Holds(player, cards):
            return {"kind": "holds", "player": player, "cards": [card.key for card in cards]}
        case Pencilled(player, card, note, other):
            noted = {"card": card.key, "note": note, "with": other}
            return {"kind": "pencilled", "player": player, **noted}
        case Drew(player, card):
            return {"kind": "drew", "player": player, "card": _key(card)}
        case Marked(player, card):
            return {"kind": "marked", "player": player, "card": _key(card)}
        case Exposed(card, player):
            return {"kind": "exposed", "card": card.key, "player": player}
        case Gave(giver, taker, pet, card):
            return {"kind": "gave", "from": giver, "to": taker, "pet": pet, "card": _key(card)}
        case Showed(giver, taker, pet, card):
            return {"kind": "showed", "from": giver, "to": taker, "pet": pet, "card": _key(card)}
        case Grabbed(giver, taker, taken):
            return {"kind": "grabbed", "from": giver, "to": taker, "card": _key(taken)}
        case HadNone(player, pet):
            return {"kind": "had_none", "player": player, "pet": pet}
        case Peeked(player, pet, card):
            return {"kind": "peeked", "player": player, "pet": pet, "card": _key(card)}
        case Guess(player, card, outcome):
            named = {"kind": "guessed", "player": player, "card": card.key}
            if isinstance(outcome, Revealed):
                return {**named, "revealed": outcome.card.key}
            return {**named, "refuted_by": outcome.by} if outcome.by else {**named, "face_up": True}
        case NextRound():
            return {"kind": "next_round"}


def _read_played(fields: Fields) -> Played:
    return Played(
        fields.whole("number", 1, MAX_NUMBER),
        fields.player("player"),
        fields.member("action", Action) if fields.has("action") else None,
        fields.player("stolen_by") if fields.has("stolen_by") else None,
        fields.flag("blocked"),
        _pet(fields) if fields.has("pet") else None,
        fields.player("with") if fields.has("with") else None,
        fields.flag("double"),
    )


def _write_played(move: Played) -> Body:
    return {
        "kind": "played",
        "number": move.number,
        "player": move.player,
        "action": move.action,
        "stolen_by": move.thief,
        "blocked": move.is_blocked or None,
        "pet": move.pet,
        "with": move.other,
        "double": move.is_double or None,
    }


def _key(card: PetCard | str | None) -> str | None:
    return card.key if isinstance(card, PetCard) else card


def _pet(fields: Fields) -> Pet:
    return fields.member("pet", Pet)


def _two_players(fields: Fields) -> tuple[Player, Player]:
    giver, taker = fields.player("from"), fields.player("to")
    if giver == taker:
        raise ValueError(f"'from' and 'to' are both {giver}")
    return giver, taker
