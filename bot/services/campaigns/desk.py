"""The campaign services, wired together."""

from collections.abc import Callable

from bot.services.campaigns.checklist import Checklist
from bot.services.campaigns.course import Course
from bot.services.campaigns.deadlines import CampaignDeadlines
from bot.services.campaigns.holders import Holders
from bot.services.campaigns.keeper import Keeper
from bot.services.campaigns.posses import Posses
from bot.services.campaigns.real_box import RealBox
from bot.services.campaigns.sheets import SheetKeeping
from bot.services.campaigns.swapping import Swapping
from bot.services.catalogue import Catalogue
from bot.services.tables import Tables


class CampaignDesk:
    """All that can be done with a campaign."""

    def __init__(self, tables: Tables, catalogue: Catalogue, new_seed: Callable[[], str]) -> None:
        self.keeper = Keeper(tables)
        self.course = Course(self.keeper, new_seed)
        self.checklist = Checklist(self.keeper)
        self.posses = Posses(self.keeper)
        self.holders = Holders(self.keeper)
        self.sheets = SheetKeeping(self.keeper, self.course, catalogue)
        self.swapping = Swapping(self.keeper)
        self.deadlines = CampaignDeadlines(self.keeper, self.course)
        self.real_box = RealBox(self.keeper)
