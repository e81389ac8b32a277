"""Prints every figure beside its target."""

from enum import StrEnum
from importlib import import_module
from typing import Annotated

import typer

Name = StrEnum("Name", "dice engine render commit ageing rush capacity growth autoplay pace questions")


def bench(names: Annotated[list[Name] | None, typer.Argument(show_default=False)] = None) -> None:
    """Run these benchmarks, or else all of them."""
    for name in names or Name:
        for row in import_module(f"benchmarks.{name}").measure():
            print(row, flush=True)


if __name__ == "__main__":
    typer.run(bench)
