"""The fast form of the techniques, on one big integer. It gives no reasons."""
