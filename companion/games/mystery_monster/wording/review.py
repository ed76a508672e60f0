"""A look back at a game of Mystery Monster. An ordinary monster is any but a Unicorn."""

from companion.games.mystery_monster.coach.review import (
    BestClue,
    Finding,
    Gamble,
    Known,
    Mistake,
    look_back,
)
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Left, Move, Player
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.wording.facts import words
from companion.games.mystery_monster.wording.names import card_name
from companion.table.game.review import Remark, Review, picked
from companion.words import Phrase, full_stop, sentences, tr, trn


def review(game: Game, seat: Player) -> Review[Tracker] | None:
    if (found := look_back(game, seat)) is None:
        return None
    remarks = ([Remark(one.step, _remark(one)) for one in kind] for kind in found.findings)
    steps = [tr("The cards were dealt."), *map(_told, found.events)]
    return Review(steps, found.known_at, picked(*remarks))


def _told(event: Move | Left) -> str:
    if isinstance(event, Left):
        return tr("{player} left the table.", player=event.loser)
    return full_stop(words(event))


def _remark(finding: Finding) -> str:
    match finding:
        case Known(_, victim, card, may_be_unicorn):
            if card is None:
                return tr("From here, only a Unicorn fitted {player}.", player=victim)
            sure = Phrase("From here, {player} had to be {card}.")
            nearly = Phrase("From here, {player} had to be {card} or a Unicorn.")
            return (nearly if may_be_unicorn else sure)(player=victim, card=card_name(card))
        case Gamble(_, fitting, is_right):
            fitted = trn(
                "{count} ordinary monster fitted that guess.",
                "{count} ordinary monsters fitted that guess.",
                fitting,
            )
            return sentences(fitted, tr("You got it!") if is_right else tr("Bad luck!"))
        case Mistake(_, victim, is_own_mark):
            if is_own_mark:
                return tr("You had crossed off {player}'s real monster: a slip?", player=victim)
            return tr("What was entered ruled out {player}'s real monster: a slip?", player=victim)
        case BestClue(_, victim, was, now):
            cut = Phrase("This clue cut {player}'s ordinary monsters from {before} to {after}.")
            return cut(player=victim, before=was, after=now)
