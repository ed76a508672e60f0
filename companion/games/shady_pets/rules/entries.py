"""The kinds of entry in a Shady Pets record, and how each is read into a move."""

from companion.games.shady_pets.rules.cards import Pet, PetCard, read_card
from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Marked,
    Move,
    NextRound,
    Peeked,
    Player,
    Refuted,
    Revealed,
    Showed,
)
from companion.games.shady_pets.rules.options import Options
from companion.table.fields import Fields
from companion.table.rules import Kind

_OWN = Kind(known_to=("player",))
_BETWEEN_TWO = Kind(known_to=("from", "to"), secret=("card",))

KINDS = {
    "dealt": _OWN,
    "drew": _OWN,
    "marked": _OWN,
    "exposed": Kind(once=("card",)),
    "gave": _BETWEEN_TWO,
    "showed": _BETWEEN_TWO,
    "grabbed": _BETWEEN_TWO,
    "had_none": Kind(),
    "peeked": Kind(known_to=("player",), secret=("card",)),
    "guessed": Kind(scores=True, once=("player", "card", "revealed")),
    "next_round": Kind(scores=True, ends_round=True),
}
PLAYER_FIELDS = frozenset({"player", "from", "to", "refuted_by"})


def read_move(fields: Fields, options: Options) -> Move:
    def card(name: str = "card", of: Pet | None = None) -> PetCard:
        card = read_card(fields.value(name), options.colours)
        if of not in (None, card.pet):
            raise ValueError(f"'{name}' is {card}, which is not a {of}")
        return card

    def secret_card(of: Pet | None = None) -> PetCard | None:
        return card(of=of) if fields.has("card") else None

    match fields.choice("kind", KINDS):
        case "dealt":
            cards = (read_card(text, options.colours) for text in fields.items("cards"))
            return Dealt(fields.player("player"), tuple(dict.fromkeys(cards)))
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


def _pet(fields: Fields) -> Pet:
    return Pet(fields.choice("pet", list(Pet)))


def _two_players(fields: Fields) -> tuple[Player, Player]:
    giver, taker = fields.player("from"), fields.player("to")
    if giver == taker:
        raise ValueError(f"'from' and 'to' are both {giver}")
    return giver, taker
