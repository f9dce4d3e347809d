"""Rush on the play scene: the mode, the time bar, the scoreboard and the effects of heat."""
