"""What pressing a button may lead to."""


class Route:
    """Somewhere to go. The toolkit only hands it on: `scenes/routes.py` has the places."""
