"""`zombicide-bot` and its subcommands."""

import asyncio
import gc
import json
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, StrEnum, auto
from io import TextIOWrapper
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.autoplay.player import choose
from bot.autoplay.simulation import play_out, random_policy
from bot.autoplay.veterans import Veterans, veterans
from bot.campaign.shelf import Shelf
from bot.campaign.story import stories
from bot.cli import hosting
from bot.cli.failure import Failure
from bot.cli.reference import as_markdown, slash_commands
from bot.cli.schema import schema_of
from bot.cli.serve import serve
from bot.cli.settings import load_settings
from bot.content.document import ContentError
from bot.content.files import File, beside, kind_of, shipped_missions
from bot.content.mission import LARGEST_TEAM
from bot.content.names import hint, slug
from bot.dice.limits import DiceError
from bot.engine.scenario import Scenario
from bot.render.contents import contents, heading, sort_of
from bot.render.markdown import unmarked
from bot.render.picture.board import draw_board, png
from bot.render.preview import preview
from bot.rules.editions import assemble, load_box, shipped
from bot.rules.table_options import TABLE_OPTIONS
from bot.services.caller import RefusedError
from bot.services.rolls.reading import read
from bot.services.rolls.throwing import throw
from bot.services.setting_up import set_up

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(hosting.app)

MissionArgument = Annotated[str, typer.Argument(metavar="MISSION", help="A mission's id, or its file.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BlankSheets = Annotated[
    bool, typer.Option("--blank-sheets", help="In a campaign's mission, start without the sheets earned before it.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]


_Option = StrEnum("_Option", {key: key for key in TABLE_OPTIONS})  # type: ignore[misc]


class _Kind(Enum):
    MISSION = "mission"
    CAMPAIGN = "campaign"
    PACK = "pack"


class Policy(StrEnum):
    """Who plays in `simulate`."""

    AUTO = auto()
    RANDOM = auto()


@app.callback(invoke_without_command=True)
def run(context: typer.Context) -> None:
    """Referee Zombicide in Discord.

    With no command, run the bot: on Discord if DISCORD_TOKEN is set, else in a browser.
    """
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot carry the dice
    if context.invoked_subcommand is None:
        serve(load_settings())


@app.command()
def missions(as_json: AsJson = False) -> None:
    """List the missions, with those of a campaign in order."""
    files = shipped_missions()
    campaigns = {mission: story.id for story in stories().values() for mission in story.missions}
    ordered = {name: shipped()[name] for name in (*(name for name in shipped() if name not in campaigns), *campaigns)}
    listing = [
        {
            "id": name,
            "title": scenario.box.mission.title,
            "edition": scenario.box.mission.edition,
            "campaign": campaigns.get(name),
            "tiles": scenario.box.mission.grid.tiles,
            "zones": len(scenario.board.zones),
            "file": str(files[name]),
        }
        for name, scenario in ordered.items()
    ]
    if as_json:
        _print_json(listing)
    else:
        columns = ("id", "title", "edition", "campaign", "tiles", "zones")
        _print_table(columns, ([str(row[column] or "") for column in columns] for row in listing))


@app.command()
def commands(
    as_json: AsJson = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the reference page.")] = False,
) -> None:
    """List the slash commands."""
    listing = list(slash_commands())
    if as_json:
        _print_json([{**each._asdict(), "options": [option._asdict() for option in each.options]} for each in listing])
    elif markdown:
        typer.echo(as_markdown(listing), nl=False)
    else:
        _print_table(("command", "what it does"), ((each.usage, each.description) for each in listing))


@app.command()
def demo(
    out: Annotated[Path, typer.Option(help="The folder for transcript.md and the boards.")],
    mission: MissionArgument = "closing-time",
    seed: Seed = 1,
    blank_sheets: BlankSheets = False,
    as_json: AsJson = False,
) -> None:
    """Play a whole game through the real bot on a simulated Discord, or with `chronicles` three weeks of that."""
    from bot.simulator.chronicle_demo import run_chronicle_demo
    from bot.simulator.demo import run_demo

    scenario = None if mission.casefold() == "chronicles" else _scenario(mission)
    teams = _teams(scenario, blank_sheets) if scenario else [None]
    with _writing(out):
        out.mkdir(parents=True, exist_ok=True)
        team = teams[seed % len(teams)]
        summary = asyncio.run(
            run_demo(scenario, str(seed), out, team) if scenario else run_chronicle_demo(str(seed), out)
        )
    if as_json:
        _print_json(summary._asdict())
        return
    if scenario is None:
        typer.echo(
            f"Three weeks of Chronicles took {summary.turns} commands and answers, and {summary.public_messages} "
            f"public messages. Read {out / 'transcript.md'}."
        )
        return
    typer.echo(
        f"{scenario.box.mission.title} was {summary.outcome} in round {summary.rounds}, with "
        f"{summary.taps / max(1, summary.turns):.1f} taps a turn and "
        f"{summary.public_messages / summary.rounds:.1f} public messages a round. Read {out / 'transcript.md'}."
    )


@app.command()
def simulate(
    mission: MissionArgument,
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 100,
    seed: Seed = 1,
    policy: Annotated[Policy, typer.Option(help="The computer player, or random legal moves.")] = Policy.AUTO,
    option: Annotated[list[_Option] | None, typer.Option(help="A table option. Repeat it for several.")] = None,
    survivors: Annotated[int | None, typer.Option(min=1, max=LARGEST_TEAM, help="The size of the team.")] = None,
    blank_sheets: BlankSheets = False,
    as_json: AsJson = False,
) -> None:
    """Play many games in the engine alone, to see how hard a mission is."""
    try:
        scenario, progress = set_up(_scenario(mission), option or (), survivors), Console(stderr=True)
    except RefusedError as error:
        raise Failure(str(error)) from error
    teams = _teams(scenario, blank_sheets)
    if survivors and any(teams):
        raise Failure("The campaign's sheets are for its own team. Add --blank-sheets, or leave out --survivors.")
    starts = [(f"{seed}/{number}", teams[number % len(teams)]) for number in range(games)]
    gc.set_threshold(50_000)  # a search makes many small objects, and few cycles
    began = time.perf_counter()
    results = [
        play_out(scenario, each, choose if policy is Policy.AUTO else random_policy(each), team)
        for each, team in track(starts, "Playing", console=progress, transient=True, disable=not progress.is_terminal)
    ]
    seconds = round(time.perf_counter() - began, 3)
    wins, actions = sum(result.won for result in results), sum(result.actions for result in results)
    rounds = round(sum(result.rounds for result in results) / games, 2)
    if as_json:
        _print_json({"games": games, "wins": wins, "mean_rounds": rounds, "actions": actions, "seconds": seconds})
    else:
        typer.echo(f"Won {wins} of {games}, in {rounds} rounds on average. {actions} actions took {seconds} s.")


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Missions, campaigns or packs.")],
) -> None:
    """Check files, with those beside them that they name, and give each fault's file, line and cause."""
    faults: dict[str, None] = {}
    for path in files:
        file = File(path)
        try:
            content = Shelf({**{File(each).id: File(each) for each in files}, **beside(path), file.id: file}).load(
                file.id
            )
        except ContentError as error:
            faults |= dict.fromkeys(map(str, error.problems))
        else:
            typer.echo(f"{path}: OK. {heading(content).title} ({sort_of(content)}): {contents(content)}.")
    if faults:
        raise Failure("\n".join(faults))


@app.command()
def schema(kind: Annotated[_Kind, typer.Argument(help="The kind of file.")] = _Kind.MISSION) -> None:
    """Print a JSON Schema, with which an editor completes keys and marks mistakes."""
    _print_json(schema_of(kind.value))


@app.command()
def render(mission: MissionArgument, out: Annotated[Path, typer.Option(help="The PNG file to write.")]) -> None:
    """Draw a mission's starting board."""
    game = preview(_scenario(mission))
    with _writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(png(draw_board(game)))
    typer.echo(f"Drew {game.mission.title} in {out}.")


# So that "-1d4" is a roll and not an option.
@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    words: Annotated[list[str], typer.Argument(metavar="EXPR", help="Whatever /roll takes, such as 4d6k3.")],
    times: Annotated[int, typer.Option(min=1, max=1_000_000, help="How often to roll it.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    if unknown := [word for word in words if re.match("--[a-z]{2}", word)]:
        raise Failure(f"There is no option {unknown[0]}. Choose from --times, --seed or --json.")
    random = Random(seed).random  # noqa: S311 (a seed is asked for, and without one the system gives it)
    try:
        asked = read(" ".join(words))
        throws = [throw(asked, random) for _ in range(times)]
    except DiceError as error:
        raise Failure(f"{error}\n{error.pointer}".rstrip()) from error
    if as_json:
        _print_json({"totals": [total for thrown in throws for total in thrown.totals]})
    else:
        typer.echo("\n".join(unmarked(thrown.tell()) for thrown in throws))


def _scenario(mission: str) -> Scenario:
    path = Path(mission)
    if not path.is_file() and slug(mission) in shipped():
        return shipped()[slug(mission)]
    if not path.exists():
        raise Failure(f"'{mission}' is neither a mission's id nor a file. {hint(mission, shipped())}")
    try:
        if (kind := kind_of(File(path).open())) != "mission":
            raise Failure(f"{path} is a {kind}. Name a mission that goes with it.")
        return assemble(load_box(path))
    except ContentError as error:
        raise Failure(str(error)) from error


def _teams(scenario: Scenario, blank_sheets: bool) -> Sequence[Veterans | None]:
    return [None] if blank_sheets else veterans(scenario.box.id) or [None]


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"{out} cannot be written: {error.strerror}. Choose another --out.") from error


def _print_json(data: object) -> None:
    typer.echo(json.dumps(data, indent=2))


def _print_table(columns: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    table = Table(*columns, box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False).print(table)
