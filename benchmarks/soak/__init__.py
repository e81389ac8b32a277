"""Ill-treats the bot's real process while people play, and checks that nothing is lost.

SIGKILL ends a process and not its machine, so this tests the bot's transactions, and not the disk's honesty.
"""
