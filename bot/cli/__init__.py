"""The command line.

The simulator is imported only where it is used, since it would take 9 MB in a bot that runs on Discord.
"""
