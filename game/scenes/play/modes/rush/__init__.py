"""Rush on the play scene: its rules at work, and its time bar, score card and bursts."""
