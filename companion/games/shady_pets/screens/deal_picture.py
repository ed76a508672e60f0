"""A picture of the table at one step of the deal."""

import flet as ft

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH, Deal
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.deal_steps import Stage
from companion.ui.kit.dealer import card_group, little_card, table_picture
from companion.ui.widgets.controls import column
from companion.words import tr, trn


def deal_picture(game: Game, deal: Deal, stage: Stage) -> ft.Control:
    def cards_each() -> list[ft.Control]:
        counts = {Stage.DEALT: str(deal.each), Stage.ACTIONS: f"+{ACTION_CARDS_EACH}"}
        return [little_card(count, at is stage) for at, count in counts.items() if at <= stage]

    return table_picture(game.players, cards_each, _middle(game, deal, stage))


def _middle(game: Game, deal: Deal, stage: Stage) -> ft.Control:
    is_sorting = stage is Stage.SORTED
    holders = (
        column(
            pet_art(pet, game.options, 30),
            little_card("8" if is_sorting else "?", stage <= Stage.HIDDEN),
            gap=1,
            centre=True,
        )
        for pet in Pet
    )
    eyes = (
        little_card(ft.Icons.VISIBILITY, stage is Stage.FACE_UP, 22) for _ in range(deal.face_up)
    )
    pile = little_card(ft.Icons.LAYERS_ROUNDED, stage is Stage.ACTIONS, 40)
    draw_pile = tr("Draw Pile")
    if mixed := deal.in_draw_pile:
        draw_pile = trn(
            "Draw Pile with {count} pet mixed in", "Draw Pile with {count} pets mixed in", mixed
        )
    return column(
        card_group(tr("Pet Cards") if is_sorting else tr("Mystery Pets"), *holders),
        card_group(trn("{count} face up", "{count} face up", deal.face_up), *eyes)
        if stage >= Stage.FACE_UP and deal.face_up
        else None,
        card_group(draw_pile, pile) if stage >= Stage.ACTIONS else None,
        gap=5,
        centre=True,
    )
