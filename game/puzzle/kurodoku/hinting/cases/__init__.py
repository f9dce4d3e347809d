"""The pages inside a step: each way that it compares, and why a tempting other one fails."""
