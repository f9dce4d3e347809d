"""The picture and the words for each technique."""
