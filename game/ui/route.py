"""The base class of navigation targets."""


class Route:
    """A screen to go to. The toolkit only passes it on; `scenes/routes.py` defines the routes."""
