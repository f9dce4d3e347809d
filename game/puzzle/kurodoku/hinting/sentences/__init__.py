"""What each technique says for itself, and the evidence that it lights."""
