import pytest

from game.storage.store import FILE_NAME, Store


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_store(home, notices):
    """Opens another window's store on the same folder."""
    stores = []

    def open_one():
        stores.append(Store(home, notices.append))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / FILE_NAME
