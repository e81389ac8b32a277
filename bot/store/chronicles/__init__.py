"""Chronicles campaigns and their logs."""
