"""Use cases. Each checks who may do it, then locks, loads, applies and commits."""
