import asyncio
import os
import shutil
import signal
import sys
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=30_000)


@asynccontextmanager
async def playground(browser, folder):
    """Start the bot with no token, as `make run` does, and open the address that it prints."""
    command = (sys.executable, "-c", "from bot.cli.main import app; app()")
    environment = os.environ | {"DISCORD_TOKEN": "", "DATA_DIR": "data", "PLAYGROUND_PORT": ""}
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, stdout=asyncio.subprocess.PIPE
    )
    try:
        _, address = [(await asyncio.wait_for(process.stdout.readline(), 60)).decode().strip() for _ in range(2)]
        assert address.startswith("http://127.0.0.1:")
        page = await browser.new_page()
        await page.goto(address)
        yield page, page.locator("#channel-message-list")
    finally:
        process.send_signal(signal.SIGINT)
        await asyncio.wait_for(process.wait(), 60)


def button(channel, name):
    return channel.get_by_role("button", name=name, exact=True).last


async def press(target, outcome):
    """Click, and wait for the outcome. The page drops a click that crosses one of its own updates."""
    await target.click()
    try:
        await expect(outcome).to_be_attached(timeout=15_000)
    except AssertionError:
        await target.click()
        await expect(outcome).to_be_attached()


@pytest.mark.skipif(CHROMIUM is None, reason="the browser test needs Chromium on the PATH")
async def test_a_turn_is_played_in_a_browser_and_kept_for_the_next_run(tmp_path):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)

        async with playground(browser, tmp_path) as (page, channel):
            await expect(page.get_by_label("Viewing as").locator("option")).to_have_text(["Robin", "Kim", "Sam"])
            await press(button(channel, "Quick start"), button(channel, "Take turn"))
            await press(button(channel, "Take turn"), channel.get_by_alt_text("The board around Amy").last)
            await expect(channel.locator(".gallery-item").last).to_have_css("height", "480px")
            destination = channel.get_by_role("option", name="C4")
            await press(channel.get_by_role("combobox", name="Move to…").last, destination)
            await press(destination, channel.get_by_text("Amy: your move, 2 Actions"))
            await press(button(channel, "End Amy's turn"), channel.get_by_text("Doug: your move"))

        async with playground(browser, tmp_path) as (page, channel):
            await expect(channel.get_by_alt_text("C4: Amy")).to_be_attached()
            await press(button(channel, "Take turn"), button(channel, "End Doug's turn"))
            await press(button(channel, "End Doug's turn"), channel.get_by_text("Doug waits in A5").last)
