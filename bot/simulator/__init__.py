"""The real bot on a simulated Discord: for the demo, the browser playground and the tests."""
