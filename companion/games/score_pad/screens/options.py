"""The game's name, who wins and when, and the teams."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.score_pad.rules.moves import Teamed
from companion.games.score_pad.rules.options import LONGEST_NAME, MOST_TEAMS
from companion.games.score_pad.rules.points import add_up
from companion.games.score_pad.screens.state import Session
from companion.games.score_pad.wording import team_name
from companion.table.log.fields import Body
from companion.ui.screens.faces import player_heading
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import choices, column, field, heading, hint, use_typed
from companion.ui.widgets.frame import page
from companion.words import number, tr, trc


@component
def OptionsForm(raw: Body, on_change: Callable[[Body], None]) -> ft.Control:
    name = use_typed(raw.get("name") or "")
    limits = {
        "target": use_typed(_as_typed(raw.get("target") or 100)),
        "rounds": use_typed(str(raw.get("rounds") or 5)),
    }
    end = next((key for key in limits if raw.get(key) is not None), "")
    lowest_wins, teams = bool(raw.get("lowest_wins")), raw.get("teams") or 0

    def change(end: str = end, lowest_wins: bool = lowest_wins, teams: int = teams) -> None:
        options = {"name": name.text.strip(), "lowest_wins": lowest_wins, "teams": teams}
        limit = {end: _number(limits[end].text)} if end else {}
        on_change({key: value for key, value in options.items() if value} | limit)

    best = {False: tr("Highest wins"), True: tr("Lowest wins")}
    ends = {"": tr("When we say"), "target": tr("At a score"), "rounds": tr("After some rounds")}
    counts = {0: trc("no teams", "None")} | {
        count: str(count) for count in range(2, MOST_TEAMS + 1)
    }
    label, numbers = tr("Target score") if end == "target" else tr("Rounds"), ft.KeyboardType.NUMBER
    limit = field(label, limits[end], change, keyboard_type=numbers, key=end) if end else None
    return column(
        field(tr("Name of the game"), name, change, max_length=LONGEST_NAME, counter=""),
        choices(best, lowest_wins, lambda is_lowest: change(lowest_wins=is_lowest)),
        heading(tr("When does it end?")),
        choices(ends, end, change),
        limit,
        hint(tr("The round in which someone gets there is the last.")) if end == "target" else None,
        heading(tr("Teams")),
        choices(counts, teams, lambda count: change(teams=count), about=tr("Teams:")),
        # Translators: by default, players who sit side by side are in different teams.
        hint(tr("Partners sit apart, unless you change that under Menu, Teams."))
        if teams
        else None,
        hint(tr("Once there is a score, a new number of teams is for the next game."))
        if teams
        else None,
    )


def _as_typed(limit: float | str) -> str:
    return limit if isinstance(limit, str) else number(limit)


def _number(typed: str) -> float | str:
    """What is no number stays as it is, for the rules to refuse."""
    try:
        return add_up(typed)
    except ValueError:
        return typed


@component
def TeamsScreen(session: Session) -> ft.Control:
    game = session.game
    teams = {team: team_name(team) for team in range(1, (game.options.teams or 0) + 1)}

    def move(player: str, team: int) -> None:
        if team != game.side_of[player]:
            session.enter(Teamed(player, team))

    def line(player: str) -> ft.Control:
        chosen = next((team for team in teams if team == game.side_of[player]), None)
        pick = choices(teams, chosen, partial(move, player), about=f"{player}:")
        return column(player_heading(session, player), pick, gap=4)

    lines = map(line, session.view.rules.playing(game)) if teams else ()
    return page(tr("Teams"), hint(tr("Scores stay with the team when a player moves.")), *lines)
