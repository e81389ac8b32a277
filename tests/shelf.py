"""The shipped missions. Those of a campaign take several times as long to play, so most tests sample them."""

from bot.rules.editions import shipped

CAMPAIGN = [name for name, scenario in shipped().items() if "campaign-sheets" in scenario.box.rules]
ONE_OFFS = [name for name in shipped() if name not in CAMPAIGN]
