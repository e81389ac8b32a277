"""One SQLite file. The snapshot is the truth; the log and the outbox are written in the same transaction."""
