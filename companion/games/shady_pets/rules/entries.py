"""The kinds of entry in a Shady Pets record, and how each is read and written."""

from dataclasses import replace

from companion.games.shady_pets.rules.cards import Pet, PetCard, read_card
from companion.games.shady_pets.rules.moves import (
    Action,
    Dealt,
    Drew,
    Effect,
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
    Reacted,
    Reaction,
    Refuted,
    Revealed,
    Showed,
    Skipped,
    Timed,
)
from companion.games.shady_pets.rules.options import Options
from companion.table.game.rules import Kind
from companion.table.game.turns import TURN_KINDS, Turn
from companion.table.log.fields import Body, Fields

_OWN_CARD = Kind(secret=("player", "card"), known_to=("player",))
_EFFECT = Kind(begins_play=True, part_of="play")
_PASSED = replace(
    _EFFECT, public=("from", "to", "pet", "play"), secret=("card",), known_to=("from", "to")
)
_OF_A_CARD = Kind(never_repeats=True, part_of="play")
_NAMED = ("player", "action", "pet", "with", "double")

MAX_NUMBER = 1_000_000

KINDS = {
    **TURN_KINDS,
    "skipped": Kind(public=("player",), never_repeats=True),
    "timed": replace(_OF_A_CARD, public=("play",)),
    "played": replace(
        _OF_A_CARD,
        public=("play", "place", *_NAMED, "number", "stolen_by", "blocked"),
        begins_play=True,
    ),
    "reacted": replace(_OF_A_CARD, public=("play", "place", "reaction", "player", "late")),
    "dealt": Kind(secret=("player", "cards"), known_to=("player",)),
    "holds": Kind(secret=("player", "cards"), known_to=("player",)),
    "pencilled": Kind(secret=("player", "card", "note", "with"), known_to=("player",)),
    "drew": _OWN_CARD,
    "marked": _OWN_CARD,
    "exposed": Kind(public=("card", "player", "play"), once=("card",), part_of="play"),
    "gave": _PASSED,
    "showed": _PASSED,
    "grabbed": replace(_PASSED, public=("from", "to", "play")),
    "had_none": replace(_EFFECT, public=("player", "pet", "play")),
    "peeked": replace(
        _EFFECT, public=("player", "pet", "play"), secret=("card",), known_to=("player",)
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

    play = fields.text("play") if fields.has("play") else None
    match fields.choice("kind", KINDS):
        case kind if kind in TURN_KINDS:
            return Turn.read(kind, fields)
        case "skipped":
            return Skipped(fields.player("player"))
        case "timed":
            return Timed(fields.text("play"))
        case "reacted":
            place, reaction = (
                fields.whole("place", 1, MAX_NUMBER),
                fields.member("reaction", Reaction),
            )
            by = _named(fields, "player")
            return Reacted(fields.text("play"), place, reaction, by, fields.flag("late"))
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
            return Exposed(card(), _named(fields, "player"), play)
        case "gave":
            return Gave(*_two_players(fields), _pet(fields), secret_card(_pet(fields)), play)
        case "showed":
            return Showed(*_two_players(fields), _pet(fields), secret_card(_pet(fields)), play)
        case "grabbed":
            taken = fields.raw.get("card")
            if isinstance(taken, str) and taken.strip().lower() == "action":
                return Grabbed(*_two_players(fields), "action", play)
            return Grabbed(*_two_players(fields), secret_card(), play)
        case "had_none":
            return HadNone(fields.player("player"), _pet(fields), play)
        case "peeked":
            return Peeked(fields.player("player"), _pet(fields), secret_card(_pet(fields)), play)
        case "guessed":
            player, named = fields.player("player"), card()
            if fields.has("revealed") + fields.has("refuted_by") + fields.flag("face_up") != 1:
                raise ValueError("a guess needs either 'refuted_by' or 'revealed', and not both")
            if fields.has("revealed"):
                return Guess(player, named, Revealed(card("revealed", named.pet)))
            return Guess(player, named, Refuted(_named(fields, "refuted_by")))
        case _:
            return NextRound()


def write_move(move: Move) -> Body:
    body = _write(move)
    return {**body, "play": move.play} if isinstance(move, Effect) else body


def _write(move: Move) -> Body:
    match move:
        case Turn():
            return move.write()
        case Skipped(player):
            return {"kind": "skipped", "player": player}
        case Timed(play):
            return {"kind": "timed", "play": play}
        case Reacted(play, place, reaction, player, is_late):
            said = {"reaction": reaction, "player": player, "late": is_late or None}
            return {"kind": "reacted", "play": play, "place": place, **said}
        case Played(play, player, action, pet, other, is_double, place):
            named = dict(zip(_NAMED, (player, action, pet, other, is_double), strict=True))
            return {"kind": "played", "play": play, "place": place or None, **named}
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
            guess = {"kind": "guessed", "player": player, "card": card.key}
            if isinstance(outcome, Revealed):
                return {**guess, "revealed": outcome.card.key}
            return {**guess, "refuted_by": outcome.by} if outcome.by else {**guess, "face_up": True}
        case NextRound():
            return {"kind": "next_round"}


def _read_played(fields: Fields) -> Played:
    said = Played(
        "",
        _named(fields, "player"),
        fields.member("action", Action) if fields.has("action") else None,
        _pet(fields) if fields.has("pet") else None,
        _named(fields, "with"),
        fields.flag("double") if fields.has("double") else None,
        fields.whole("place", 0, MAX_NUMBER) if fields.has("place") else 0,
    )
    if not fields.has("number"):
        return replace(said, play=fields.text("play"))
    play, thief = f"#{fields.whole('number', 1, MAX_NUMBER)}", _named(fields, "stolen_by")
    ending = (Reacted(play, 1, Reaction.FACIAL, thief),) if thief else ()
    if fields.flag("blocked"):
        ending = (Reacted(play, 1, Reaction.NO_WAY),)
    return replace(said, play=play, place=len(ending), ending=ending)


def _named(fields: Fields, name: str) -> Player | None:
    return fields.player(name) if fields.has(name) else None


def _key(card: PetCard | str | None) -> str | None:
    return card.key if isinstance(card, PetCard) else card


def _pet(fields: Fields) -> Pet:
    return fields.member("pet", Pet)


def _two_players(fields: Fields) -> tuple[Player, Player]:
    giver, taker = fields.player("from"), fields.player("to")
    if giver == taker:
        raise ValueError(f"'from' and 'to' are both {giver}")
    return giver, taker
