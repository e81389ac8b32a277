"""Plays each campaign a few times over, and records the sheets that `simulate` and `demo` start its missions with."""

import gc
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bot.autoplay.simulation import play_campaign
from bot.autoplay.veterans import FILE, Veterans, record
from bot.campaign.story import stories

_CAMPAIGNS = 6


def _played(story: str, number: int) -> list[Veterans]:
    return list(play_campaign(stories()[story], number))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", choices=list(stories()), help="leave it out for all of them")
    chosen = parser.parse_args().campaign
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        for story in [chosen] if chosen else stories():
            record([team for run in pool.map(partial(_played, story), range(_CAMPAIGNS)) for team in run])
            print(f"Recorded {_CAMPAIGNS} runs of {story} in {FILE}.")


if __name__ == "__main__":
    main()
