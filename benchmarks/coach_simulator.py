"""Plays whole games of Shady Pets, reactions included, and writes each as a record."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol

from companion.games.shady_pets import RULES
from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH, DEALS
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.options import Options
from companion.table.log.fields import Body, Fields

NAMES = ("North", "East", "South", "West", "Centre")

# The publisher gives only the Sneak Peeks, the Facials and the total of 52. The rest is assumed.
MIX = {
    "sneak peek": 2,
    "facial": 6,
    "no way": 10,
    **{f"ambush {pet}": 2 for pet in Pet},
    "amplify": 2,
    "draw 2": 4,
    "expose": 4,
    "grab bag": 4,
    "grab bag +2": 2,
    "showtime": 6,
    "wild ass": 4,
}
REACTIONS = ("facial", "no way")
REACTS = 0.2
"""The chance that a player who holds a reaction plays it, each time they could."""
EXPOSES = 0.2
"""The chance that a player turns up a Pet Card though they could play an Action Card."""
MOST_TURNS = 600


class Player(Protocol):
    """The choices that a coach can help with. The simulator makes the others, at random."""

    def guess(self) -> PetCard | None: ...
    def ask(self) -> tuple[str, Pet]: ...
    def peek(self) -> Pet: ...
    def part_with(self, rival: str, cards: list[PetCard]) -> PetCard: ...
    def expose(self, cards: list[PetCard]) -> PetCard: ...


MakePlayer = Callable[["Simulation", str], Player]


class Simulation:
    def __init__(
        self,
        makers: Sequence[MakePlayer],
        seed: int,
        play_to: int | None = None,
        watch: Callable[["Simulation"], None] | None = None,
    ) -> None:
        """`watch` is called after each entry."""
        self.random = Random(seed)
        self.names = NAMES[: len(makers)]
        self.game = Game(self.names, Options(play_to))
        """What the whole table knows."""
        self.entries: list[Body] = []
        self.turns = 0
        self.draws = 0
        self._watch = watch
        self.players = {
            name: make(self, name) for name, make in zip(self.names, makers, strict=True)
        }

    def record(self, entries: int | None = None) -> dict[str, Any]:
        return {
            "format": 1,
            "game": "shady-pets",
            "players": list(self.names),
            "options": {"play_to": self.game.options.play_to},
            "entries": self.entries[:entries],
        }

    def play(self) -> "Simulation":
        while not self.game.winners:
            self._play_round()
            if not self.game.winners:
                self._log("next_round")
        return self

    def _play_round(self) -> None:
        self._deal()
        misses: set[str] = set()
        for turn in range(MOST_TURNS):
            name = self.names[turn % len(self.names)]
            self.turns += 1
            if name in misses:
                misses.remove(name)
            elif not self._guesses(name, misses):
                self._take_turn(name)
            if self.game.winners or self.game.round.next_value is None:
                return

    def _deal(self) -> None:
        deal, random = DEALS[len(self.names)], self.random
        self.holders = {pet: random.choice(CARDS_OF[pet]) for pet in Pet}
        cards = [card for pet in Pet for card in CARDS_OF[pet] if card != self.holders[pet]]
        random.shuffle(cards)
        self.hands = {name: [cards.pop() for _ in range(deal.each)] for name in self.names}
        self.seen = {name: set(hand) for name, hand in self.hands.items()}
        self.peeked: dict[str, set[Pet]] = {name: set() for name in self.names}
        self._actions: dict[str, list[str]] = {name: [] for name in self.names}
        face_up = [cards.pop() for _ in range(deal.face_up)]
        self._pile: list[str | PetCard] = [name for name, n in MIX.items() for _ in range(n)]
        self._pile += cards
        random.shuffle(self._pile)
        self._played: list[str] = []
        for name, hand in self.hands.items():
            self._log("dealt", player=name, cards=[card.key for card in sorted(hand)])
        for card in face_up:
            self._turn_up(card, None)
        for name in self.names:
            self._draw(name, ACTION_CARDS_EACH)

    def _guesses(self, name: str, misses: set[str]) -> bool:
        """Whether the player guessed, which takes their turn."""
        has_guessed = False
        while not self.game.winners and self.game.round.next_value:
            card = self.players[name].guess()
            if card is None:
                break
            has_guessed = True
            owner = next((n for n in self.others(name) if card in self.hands[n]), None)
            if owner:
                self._give_up(card, owner)
                misses.add(name)
                self._log("guessed", player=name, card=card.key, refuted_by=owner)
            else:
                self._log(
                    "guessed", player=name, card=card.key, revealed=self.holders[card.pet].key
                )
            if card != self.holders[card.pet]:
                break
        return has_guessed

    def _take_turn(self, name: str) -> None:
        self._draw(name, 1)
        playable = [card for card in self._actions[name] if card not in REACTIONS]
        if self.hands[name] and (not playable or self.random.random() < EXPOSES):
            self._expose(name)
            self._draw(name, 1)
        elif playable:
            card = self.random.choice(playable)
            self._discard(name, card)
            if user := self._reactions(name):
                self._use(card, user)

    def _reactions(self, name: str) -> str | None:
        """Who gets the power of the card that was just played, if anyone."""
        chain = [("first", name)]
        while reaction := self._next_reaction(chain):
            self._discard(reaction[1], reaction[0])
            chain.append(reaction)
        counts = [True] * len(chain)
        for index in reversed(range(len(chain) - 1)):
            counts[index] = not (chain[index + 1][0] == "no way" and counts[index + 1])
        thieves = [
            who for (card, who), ok in zip(chain, counts, strict=True) if ok and card == "facial"
        ]
        return (thieves or [name])[0] if counts[0] else None

    def _next_reaction(self, chain: list[tuple[str, str]]) -> tuple[str, str] | None:
        has_facial = any(card == "facial" for card, _ in chain)
        others = self.others(chain[-1][1])
        self.random.shuffle(others)
        for name in others:
            allowed = ("no way",) if has_facial or name == chain[0][1] else REACTIONS
            cards = [card for card in self._actions[name] if card in allowed]
            if cards and self.random.random() < REACTS:
                return self.random.choice(cards), name
        return None

    def _use(self, card: str, name: str) -> None:
        player = self.players[name]
        match card.split():
            case ["amplify"]:
                self._draw(name, 4)
            case ["draw", _]:
                self._draw(name, 2)
            case ["expose"]:
                for other in self.others(name):
                    if self.hands[other]:
                        self._expose(other)
            case ["ambush", pet]:
                self._hand_over("gave", self.others(name)[0], name, Pet(pet))
            case ["wild", _]:
                _, wanted = player.ask()
                for other in self.others(name):
                    self._hand_over("gave", other, name, wanted)
            case ["showtime"]:
                other, wanted = player.ask()
                self._hand_over("showed", other, name, wanted)
                self._hand_over("showed", name, other, wanted)
            case ["grab", _, *more]:
                other, _ = player.ask()
                for _ in range(1 + len(more)):
                    self._grab(other, name)
            case _:
                wanted = player.peek()
                self.peeked[name].add(wanted)
                self._log("peeked", player=name, pet=wanted.value, card=self.holders[wanted].key)

    def _hand_over(self, kind: str, giver: str, taker: str, pet: Pet) -> None:
        cards = [card for card in self.hands[giver] if card.pet == pet]
        if not cards:
            self._log("had_none", player=giver, pet=pet.value)
            return
        card = self.players[giver].part_with(taker, cards)
        self.seen[taker].add(card)
        if kind == "gave":
            self.hands[giver].remove(card)
            self.hands[taker].append(card)
        self._log(kind, **{"from": giver}, to=taker, pet=pet.value, card=card.key)

    def _grab(self, giver: str, taker: str) -> None:
        cards: list[str | PetCard] = [*self.hands[giver], *self._actions[giver]]
        if not cards:
            return
        card = self.random.choice(cards)
        if isinstance(card, PetCard):
            self.hands[giver].remove(card)
        else:
            self._actions[giver].remove(card)
        self._take(taker, card)
        taken = card.key if isinstance(card, PetCard) else "action"
        self._log("grabbed", **{"from": giver}, to=taker, card=taken)

    def _expose(self, name: str) -> None:
        self._turn_up(self.players[name].expose(list(self.hands[name])), name)

    def _turn_up(self, card: PetCard, owner: str | None) -> None:
        self._give_up(card, owner)
        self._log("exposed", card=card.key, **({"player": owner} if owner else {}))

    def _give_up(self, card: PetCard, owner: str | None) -> None:
        if owner:
            self.hands[owner].remove(card)
        for seen in self.seen.values():
            seen.add(card)

    def _draw(self, name: str, cards: int) -> None:
        for _ in range(cards):
            if not self._pile:
                self._pile, self._played = [*self._played], []
                self.random.shuffle(self._pile)
            if self._pile:
                self.draws += 1
                self._take(name, card := self._pile.pop())
                if isinstance(card, PetCard):
                    self._log("drew", player=name, card=card.key)

    def _take(self, name: str, card: str | PetCard) -> None:
        if isinstance(card, PetCard):
            self.hands[name].append(card)
            self.seen[name].add(card)
        else:
            self._actions[name].append(card)

    def _discard(self, name: str, card: str) -> None:
        self._actions[name].remove(card)
        self._played.append(card)

    def others(self, name: str) -> list[str]:
        """Clockwise, from the player on the left."""
        index = self.names.index(name)
        return [*self.names[index + 1 :], *self.names[:index]]

    def _log(self, kind: str, **fields: Any) -> None:
        self.entries.append({"kind": kind, **fields})
        if kind in ("exposed", "guessed", "next_round"):
            self.game.apply(
                RULES.read_move(Fields(self.entries[-1], self.names), self.game.options)
            )
        if self._watch:
            self._watch(self)
