"""The game's name, who wins and when, and the teams."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.score_pad.rules.moves import Teamed
from companion.games.score_pad.rules.options import LONGEST_NAME, MOST_TEAMS
from companion.games.score_pad.rules.points import add_up
from companion.games.score_pad.screens.state import Session
from companion.table.log.fields import Body
from companion.ui.screens.faces import player_heading
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import choices, column, field, heading, hint, use_typed
from companion.ui.widgets.frame import page

_BEST = {False: "Highest wins", True: "Lowest wins"}
_ENDS = {"": "When we say", "target": "At a score", "rounds": "After some rounds"}
_TEAMS = {0: "None"} | {count: str(count) for count in range(2, MOST_TEAMS + 1)}


@component
def OptionsForm(raw: Body, on_change: Callable[[Body], None]) -> ft.Control:
    name = use_typed(raw.get("name") or "")
    limits = {
        "target": use_typed(str(raw.get("target") or 100)),
        "rounds": use_typed(str(raw.get("rounds") or 5)),
    }
    end = next((key for key in limits if raw.get(key) is not None), "")
    lowest_wins, teams = bool(raw.get("lowest_wins")), raw.get("teams") or 0

    def change(end: str = end, lowest_wins: bool = lowest_wins, teams: int = teams) -> None:
        options = {"name": name.text.strip(), "lowest_wins": lowest_wins, "teams": teams}
        limit = {end: _number(limits[end].text)} if end else {}
        on_change({key: value for key, value in options.items() if value} | limit)

    label, numbers = "Target score" if end == "target" else "Rounds", ft.KeyboardType.NUMBER
    limit = field(label, limits[end], change, keyboard_type=numbers, key=end) if end else None
    return column(
        field("Name of the game", name, change, max_length=LONGEST_NAME, counter=""),
        choices(_BEST, lowest_wins, lambda is_lowest: change(lowest_wins=is_lowest)),
        heading("When does it end?"),
        choices(_ENDS, end, change),
        limit,
        hint("The round in which someone gets there is the last.") if end == "target" else None,
        heading("Teams"),
        choices(_TEAMS, teams, lambda count: change(teams=count), about="Teams:"),
        hint("Partners sit apart, unless you change that under Menu, Teams.") if teams else None,
        hint("Once there is a score, a new number of teams is for the next game.")
        if teams
        else None,
    )


def _number(typed: str) -> float | str:
    """What is no number stays as it is, for the rules to refuse."""
    try:
        return add_up(typed)
    except ValueError:
        return typed


@component
def TeamsScreen(session: Session) -> ft.Control:
    game = session.game
    teams = {team: f"Team {team}" for team in range(1, (game.options.teams or 0) + 1)}

    def move(player: str, team: int) -> None:
        if team != game.side_of[player]:
            session.enter(Teamed(player, team))

    def line(player: str) -> ft.Control:
        chosen = next((team for team in teams if team == game.side_of[player]), None)
        pick = choices(teams, chosen, partial(move, player), about=f"{player}:")
        return column(player_heading(session, player), pick, gap=4)

    lines = map(line, session.view.rules.playing(game)) if teams else ()
    return page("Teams", hint("Scores stay with the team when a player moves."), *lines)
