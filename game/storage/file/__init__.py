"""The database file: connections, backups and recovery."""
