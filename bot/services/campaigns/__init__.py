"""Campaigns: their life across missions, the checklist, the sheets, and play with the real box."""
