"""A campaign in words: its sheets, its checklist, its history and its ending."""
