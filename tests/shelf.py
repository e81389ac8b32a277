"""The shipped missions. Campaign and classic ones are many and slow to play, so most tests sample them."""

from bot.rules.editions import shipped

CAMPAIGN = [name for name, scenario in shipped().items() if "campaign-sheets" in scenario.box.rules]
CLASSIC = [name for name, scenario in shipped().items() if scenario.box.mission.edition == "classic"]
ONE_OFFS = [name for name in shipped() if name not in (*CAMPAIGN, *CLASSIC)]
