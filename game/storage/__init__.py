"""The player's database. docs/storage.md describes its format and what happens when it fails."""
