"""The simulator's players: on paper, no phone with two rules of thumb, and coached."""

from collections.abc import Collection

from benchmarks.coach_simulator import Simulation
from companion.games.shady_pets import RULES
from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.coach.outlook import Coach, Outlook
from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.game import Game
from companion.table.game.secrecy import as_known_to
from companion.table.log.fields import Body, Fields

ADVICE = ("solve", "part", "ask")


class Paper:
    """Keeps a flawless sheet, guesses when sure, and asks for the pet nearest to being solved."""

    risks = 0.3
    """The chance, each turn, of risking a 50/50 on the last pet."""

    def __init__(self, table: Simulation, name: str) -> None:
        self.table = table
        self.name = name
        self.random = table.random

    def sheet(self) -> dict[Pet, list[PetCard]]:
        table, seen = self.table, self.table.seen[self.name]
        return {
            pet: [table.holders[pet]]
            if pet in table.peeked[self.name]
            else [card for card in CARDS_OF[pet] if card not in seen]
            for pet in Pet
            if pet not in table.game.round.solved
        }

    def guess(self) -> PetCard | None:
        sheet = self.sheet()
        cards = min(sheet.values(), key=len)
        is_toss_up = len(sheet) == 1 and len(cards) == 2
        if len(cards) == 1 or (is_toss_up and self.random.random() < self.risks):
            return self.random.choice(cards)
        return None

    def ask(self) -> tuple[str, Pet]:
        return self.random.choice(self.table.others(self.name)), self._nearest()

    def peek(self) -> Pet:
        return self._nearest()

    def part_with(self, rival: str, cards: list[PetCard]) -> PetCard:
        return self.random.choice(cards)

    def expose(self, cards: list[PetCard]) -> PetCard:
        return self.random.choice(cards)

    def _nearest(self) -> Pet:
        sheet = self.sheet()
        left = {pet: len(cards) for pet, cards in sheet.items() if len(cards) > 1}
        nearest = [pet for pet in left if left[pet] == min(left.values())]
        return self.random.choice(nearest or list(sheet))


class Patient(Paper):
    """Holds back a lone sure guess while it is worth 5 or 10, and always risks the last 50/50."""

    risks = 1.0
    patience = 6
    """Turns of holding back, after which it gives in. Otherwise a table of them could stall."""

    def __init__(self, table: Simulation, name: str) -> None:
        super().__init__(table, name)
        self._waited = 0

    def guess(self) -> PetCard | None:
        sheet = self.sheet()
        sure = sum(len(cards) == 1 for cards in sheet.values())
        last = self.table.entries[-1]
        is_on_a_run = last["kind"] == "guessed" and last["player"] == self.name
        if sure == 1 and len(sheet) > 2 and not is_on_a_run and self._waited < self.patience:
            self._waited += 1
            return None
        self._waited = 0
        return super().guess()


class Coached(Paper):
    """A paper player who follows some kinds of advice. The coach gets only that seat's log."""

    def __init__(self, table: Simulation, name: str, follows: Collection[str] = ADVICE) -> None:
        super().__init__(table, name)
        self._follows = follows
        self._coach = Coach(name)
        self._game = Game(table.names, table.game.options)
        self._read = 0

    def look(self) -> Outlook:
        names = self.table.names
        for entry in self.table.entries[self._read :]:
            if known := as_known_to(self.name, Fields(entry, names), RULES.kinds[entry["kind"]]):
                for logged in self.all_logged(known):
                    self._game.apply(RULES.read_move(Fields(logged, names), self._game.options))
        self._read = len(self.table.entries)
        return self._coach.look(self._game)

    def logged(self, entry: Body) -> Body:
        return entry

    def all_logged(self, entry: Body) -> list[Body]:
        return [self.logged(entry)]

    def guess(self) -> PetCard | None:
        return advice.solve(self.look()).card if "solve" in self._follows else super().guess()

    def ask(self) -> tuple[str, Pet]:
        if "ask" in self._follows and (asks := advice.ask(self.look())):
            return asks[0].rival, asks[0].pet
        return super().ask()

    def part_with(self, rival: str, cards: list[PetCard]) -> PetCard:
        if "part" in self._follows:
            return advice.safest(self.look(), rival)[cards[0].pet].card
        return super().part_with(rival, cards)

    def expose(self, cards: list[PetCard]) -> PetCard:
        if "part" in self._follows:
            return advice.expose(self.look())[0].card
        return super().expose(cards)


class Marking(Coached):
    """At a table that logs only guesses, so the coach has that and this player's own sheet."""

    def __init__(self, table: Simulation, name: str) -> None:
        super().__init__(table, name, follows=["solve"])

    def logged(self, entry: Body) -> Body:
        is_own = entry["kind"] in ("dealt", "peeked") and entry["player"] == self.name
        if is_own or entry["kind"] in ("guessed", "next_round"):
            return entry
        card = None if entry.get("card") == "action" else entry.get("card")
        return {"kind": "marked", "player": self.name, "card": card}


class Pencilling(Coached):
    """At a table that logs guesses and face-up cards, but no exchange.

    This player notes on their own sheet who showed each card, and which they hold.
    """

    def all_logged(self, entry: Body) -> list[Body]:
        kind, me = entry["kind"], self.name
        if kind in ("exposed", "guessed", "next_round"):
            return [entry]
        if kind in ("dealt", "drew", "peeked"):
            return [entry] if entry["player"] == me else []
        if entry.get("card") in (None, "action"):
            return []
        is_mine = entry["from"] == me
        note = {"kind": "pencilled", "player": me, "card": entry["card"]}
        other = entry["to" if is_mine else "from"]
        shown = {**note, "note": "shown_to" if is_mine else "shown_by", "with": other}
        moved = {**note, "note": "gone" if is_mine else "mine"}
        return [shown] if kind == "showed" else [shown, moved]


class Crossing(Pencilling):
    """The same with plain crosses, so the coach can't advise on which card to part with."""

    def __init__(self, table: Simulation, name: str) -> None:
        super().__init__(table, name, follows=["solve", "ask"])

    def all_logged(self, entry: Body) -> list[Body]:
        logged = super().all_logged(entry)
        return [{**e, "kind": "marked"} if e["kind"] == "pencilled" else e for e in logged]


class Careless(Coached):
    """Never says whose a face-up card was, nor which card any of its own swaps was."""

    def logged(self, entry: Body) -> Body:
        if entry["kind"] == "exposed":
            return {**entry, "player": None}
        return {**entry, "card": None} if "from" in entry else entry
