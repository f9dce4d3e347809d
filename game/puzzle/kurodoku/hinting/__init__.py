"""From the techniques' findings to the steps and sentences of a hint."""
