"""Campaign Sheets, and what carries from one mission to the next."""
