"""Plays each campaign a few times over, and records the sheets that `simulate` and `demo` start its missions with."""

import gc
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bot.autoplay.simulation import play_campaign
from bot.autoplay.veterans import FILE, Veterans, record
from bot.campaign.story import stories

_CAMPAIGNS = 6


def _played(story: str, number: int) -> list[Veterans]:
    return list(play_campaign(stories()[story], number))


if __name__ == "__main__":
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        runs = [run for story in stories() for run in pool.map(partial(_played, story), range(_CAMPAIGNS))]
    record(team for run in runs for team in run)
    print(f"Recorded {len(runs)} campaigns in {FILE}.")
