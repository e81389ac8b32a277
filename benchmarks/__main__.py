"""Prints every ratio beside its target."""

from benchmarks import autoplay, commit, dice, engine, pace, questions, render

for benchmark in (dice, engine, render, commit, autoplay, pace, questions):
    for row in benchmark.measure():
        verdict = {True: "met", False: "MISSED", None: ""}[row.met]
        print(f"{row.what:<60}{row.figure:>7}  {row.target:<9}{verdict:<7}{row.detail}")
