"""How a player enters each kind of event on the real screens. They read their buttons."""

import re

from companion.games.mystery_monster.rules import moves as monster
from companion.games.scare_tactix.rules.moves import GhostJoined, Scared
from companion.games.shady_pets.rules import moves as pets
from tests.support.headless_reader import read

_WAYS_ON = re.compile(
    r"^(Skip the steps|Keep it anyway|Play anyway|Play|Not now|Skip|Keep them|Done|OK|Back)$"
)
_PLAYING = re.compile(r"^(Guess|Sabotage|Next round|Rematch|Join the)")


def session_of(phone):
    """Only for the oracle's own books: which entry tells of which event."""
    return phone._page.session.page.data.session


def to_the_play_screen(phone):
    for _ in range(12):
        if phone.buttons(_PLAYING) and phone.buttons("Menu"):
            return phone
        ways = phone.buttons(_WAYS_ON)
        phone.tap(
            re.compile(f"^{'Back' if 'Back' in ways else ways[0]}$")
        ) if ways else phone.settle()
    raise AssertionError(f"no way to the play screen from:\n{phone.screen()}")


def tap_the_news(phone):
    regions = (control for control in phone.controls() if getattr(control, "live_region", False))
    (line,) = (node for region in regions for node in read(region) if node.role == "button")
    return phone.tap(line.name[:-1].rpartition(" ")[0])


def is_a_score(move):
    return isinstance(move, pets.Guess | monster.Guess | Scared)


def opening_tap(phone, move):
    """The button that begins a move, or None if this phone's screen has no way to enter it."""
    game = session_of(phone).game
    match move:
        case pets.Guess() if move.card.pet not in game.round.solved:
            name = "Guess, worth"
        case pets.Exposed():
            name = "Face up"
        case monster.Guess() if {move.player, move.victim} <= {*game.alive}:
            name = "Guess"
        case monster.Placed() if move.victim in game.alive:
            name = "Place"
        case Scared():
            name = f"Scare by {move.player}"
        case GhostJoined():
            name = "Ghosts"
        case _:
            return None
    return name if phone.buttons(name) else None


def fill_in(phone, move):
    """Tap all but the last button of a move's screen, and return that one's name."""

    def choose(name):
        nodes = (node for node in phone._page.nodes if node.name == name)
        if (node := next(nodes, None)) and not _is_selected(node.control):
            phone.tap(name)

    match move:
        case pets.Guess(player, card, outcome):
            choose(f"Guess by {player}")
            phone.tap(str(card))
            if isinstance(outcome, pets.Revealed):
                return "Right!" if move.is_right else f"It was {outcome.card}"
            return f"{outcome.by} showed it" if outcome.by else "It is already face up"
        case pets.Exposed(card, player):
            choose(f"Turned up by {player}")
            return str(card)
        case monster.Guess(player, victim, card, is_right):
            choose(f"Guess by {player}")
            phone.tap(f"{victim}'s monster", str(card))
            return "Right!" if is_right else "Wrong!"
        case monster.Placed(victim, card, side):
            phone.tap(f"Card for {victim}", str(card))
            return re.compile(f"^(My|{victim}'s) {side}")
        case Scared(player, level):
            choose(f"Scare by {player}")
            phone.tap(f"Level {level}")
            return re.compile("^(Scared!|Count it anyway|Another)")
        case GhostJoined(player, power):
            choose(f"Team of {player}")
            phone.tap(*phone.buttons("Keep them"))
            return f"Add ghost {power}"


def _is_selected(button):
    inside = button.content
    return getattr(inside, "selected", None) or getattr(inside.content, "selected", None)


def react(phone, me, reaction, player):
    """On the bar if it offers that player, and otherwise on the card's own screen."""
    label = ("My " if player == me else f"{player}'s ") + reaction.label
    if not phone.buttons(label):
        if bar := phone.buttons(re.compile(r"^(\d+ seconds left|Time!)")):
            phone.tap(re.compile(r"^(\d+ seconds left|Time!)"))
        chips = phone.buttons(re.compile(f"^(Played|Reaction) by {player}$"))
        if not (chips and (bar or phone.buttons("Back"))):
            return False
        phone.tap(chips[0])
    return bool(phone.buttons(label)) and bool(phone.tap(label))
