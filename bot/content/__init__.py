"""Schemas and loaders for the YAML that describes missions, cards and Survivors."""
