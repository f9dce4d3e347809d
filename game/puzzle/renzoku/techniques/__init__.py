"""The table of techniques, and their explaining form: steps with evidence."""
