"""The toolkit: drawing, widgets and input. It knows nothing of puzzles, scenes or storage."""
