"""What a mission, a campaign or a pack holds, in a line of plain text."""

from bot.campaign.shelf import Content
from bot.campaign.story import Story
from bot.content.campaign import Outline
from bot.content.loading import Loaded
from bot.content.mission import Mission
from bot.content.names import counted
from bot.content.pack import Pack
from bot.rules.editions import EDITIONS


def heading(content: Content) -> Mission | Pack | Outline:
    """Return the part with the title and the summary."""
    if isinstance(content, Story):
        return content.outline
    return content.pack if isinstance(content, Loaded) else content.box.mission


def edition_of(content: Content) -> str:
    return content.pack.edition if isinstance(content, Loaded) else content.box.mission.edition


def sort_of(content: Content) -> str:
    if isinstance(content, Loaded):
        edition = content.pack.edition
        return f"a pack for {EDITIONS[edition].name}" if edition else "a pack"
    return "a campaign" if isinstance(content, Story) else EDITIONS[content.box.mission.edition].name


def contents(content: Content) -> str:
    match heading(content):
        case Mission() as mission:
            counts = {"tile": mission.grid.tiles, "Zone": len(mission.grid.cells), "door": len(mission.doors)}
            counts |= {"Spawn Zone": len(mission.spawns), "trigger": len(mission.triggers), "goal": len(mission.win)}
        case Pack() as pack:
            counts = {"tile": len(pack.tiles), "Equipment card": len(pack.equipment), "Survivor": len(pack.survivors)}
            counts |= {"changed deck": len(pack.decks), "zombie card": len(pack.zombie_cards)}
            counts |= {"correction": sum(len(pieces) for _, pieces in pack.corrections)}
            counts = {noun: count for noun, count in counts.items() if count}
        case Outline() as outline:
            counts = {"mission": len(outline.episodes), "achievement": len(outline.achievements)}
    return ", ".join(counted(count, noun) for noun, count in counts.items()) or "nothing"


def about(content: Content) -> str:
    """Return what a list says after the title."""
    head = heading(content)
    size = f", {counted(head.grid.tiles, 'tile')}" if isinstance(head, Mission) else ""
    return " · ".join(filter(None, [sort_of(content) + size, head.summary]))
