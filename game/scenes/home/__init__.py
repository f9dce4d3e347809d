"""Home, and the cards that it is made of."""
