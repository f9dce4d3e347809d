"""The screens before and after a Rush run."""
