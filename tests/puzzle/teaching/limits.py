"""What a card has room for."""

LONGEST_SENTENCE = 240  # characters on the smallest card, if it has no picture
