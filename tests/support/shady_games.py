"""True records of random Shady Pets games, with the answers and scores kept on the side."""

from dataclasses import dataclass, field

PETS = ("dog", "cat", "hamster", "reptile")
NAMES = ("North", "East", "South", "West", "Centre")
EACH_AND_FACE_UP = {2: (10, 4), 3: (8, 4), 4: (7, 0), 5: (5, 3)}


@dataclass
class TrueGame:
    players: list
    play_to: int | None
    entries: list = field(default_factory=list)
    holders: list = field(default_factory=list)
    """What was in the holders after each entry."""
    scores: dict = field(default_factory=dict)
    winners: list = field(default_factory=list)

    def record(self, upto=None):
        return {
            "format": 1,
            "game": "shady-pets",
            "players": self.players,
            "options": {"play_to": self.play_to},
            "entries": self.entries[:upto],
        }


def random_game(rng, count=None, play_to=50, most=150):
    players = list(NAMES[: count or rng.randint(2, 5)])
    game = TrueGame(players, play_to, scores=dict.fromkeys(players, 0))
    while not game.winners and len(game.entries) < most:
        _play_round(rng, game)
    return game


def _play_round(rng, game):
    holders = {pet: f"{pet}-{rng.randint(1, 8)}" for pet in PETS}

    def log(kind, **fields):
        game.entries.append({"kind": kind, **fields})
        game.holders.append(holders)

    if game.entries:
        log("next_round")
    pile = [card for pet in PETS for n in range(1, 9) if (card := f"{pet}-{n}") != holders[pet]]
    rng.shuffle(pile)
    each, face_up = EACH_AND_FACE_UP[len(game.players)]
    hands = {player: [pile.pop() for _ in range(each)] for player in game.players}
    for player, hand in hands.items():
        log("dealt", player=player, cards=list(hand))
    for _ in range(face_up):
        log("exposed", card=pile.pop())

    shut = list(PETS)
    while shut and not game.winners:
        one, other = rng.sample(game.players, 2)
        card = rng.choice(hands[one]) if hands[one] else None
        kind = rng.choice(
            ["gave", "showed", "grabbed", "exposed", "marked", "peeked"] * 3 + ["?"] * 3
        )
        if kind == "?":
            _guess(rng, game, log, one, hands, holders, shut)
        elif kind == "peeked":
            pet = rng.choice(shut)
            log("peeked", player=one, pet=pet, card=holders[pet])
        elif card is None:
            log("had_none", player=one, pet=rng.choice(PETS))
        elif kind == "exposed":
            hands[one].remove(card)
            log("exposed", player=one, card=card)
        elif kind == "marked":
            log("marked", player=other, card=card)
        else:
            pet = {} if kind == "grabbed" else {"pet": card.split("-")[0]}
            log(kind, **{"from": one, "to": other, "card": card}, **pet)
            if kind != "showed":
                hands[one].remove(card)
                hands[other].append(card)
    if game.play_to is None:
        game.winners = [p for p in game.players if game.scores[p] == max(game.scores.values())]


def _guess(rng, game, log, player, hands, holders, shut):
    pet, value = rng.choice(shut), 25 - 5 * len(shut)
    card = holders[pet] if rng.random() < 0.6 else f"{pet}-{rng.randint(1, 8)}"
    shower = next((p for p, hand in hands.items() if card in hand and p != player), None)
    if shower:
        hands[shower].remove(card)
        log("guessed", player=player, card=card, refuted_by=shower)
    else:
        shut.remove(pet)
        log("guessed", player=player, card=card, revealed=holders[pet])
    game.scores[player] += value if card == holders[pet] else -value
    if game.play_to and game.scores[player] >= game.play_to:
        game.winners = [player]


def play_live(game, tables, sync):
    """Enter a game on its players' devices: each move by someone who knows all of it."""
    by_name = dict(zip(game.players, tables, strict=True))
    for move in game.entries:
        table = by_name[move.get("to") or move.get("player") or game.players[0]]
        seat = table.view.seating.on_device(table.device)[0]
        entry = table.enter(table.view.read(move), seat)[0]
        if not entry.is_private:
            sync(*tables)
        if "from" in move:
            giver = by_name[move["from"]]
            seat = giver.view.seating.on_device(giver.device)[0]
            giver.correct(giver.view.rows.by_id[entry.id], giver.view.read(move), seat)
