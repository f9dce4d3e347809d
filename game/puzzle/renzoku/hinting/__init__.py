"""From the techniques' log to the steps and sentences of a hint."""
