"""The sentence for each technique, and the evidence that it lights."""
