"""Each page zeroed in turn, and seeded bits flipped, in a file of each format."""

from collections import Counter
from random import Random

import pytest

from game.storage.file import backups
from game.storage.store import FILE_NAME
from tests.sampling import sample, sampled
from tests.storage.history import (
    LONG_HISTORY,
    PAGE,
    damaged_copies,
    flipped,
    selectable,
    start_on,
    write_history,
    zeroed,
)
from tests.storage.samples import ROOT, run_sql

VERSION = 63  # its lowest byte: raising that makes the file a newer game's


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    write_history(folder)
    return folder / FILE_NAME


def each_page(data):
    for page in sample(range(len(data) // PAGE), 3):
        yield f"page {page}", zeroed(data, page)


def many_bits(data):
    """Among the bytes that are in use, or most would fall in empty space."""
    random = Random(1)
    used = [place for place, byte in enumerate(data) if byte and place != VERSION]
    for place, bit in sample([(at, random.randrange(8)) for at in random.sample(used, 500)], 3):
        yield f"bit {bit} of byte {place}", flipped(data, place, bit)


def header_bits(data):
    bits = [(place, bit) for place in range(100) for bit in range(8) if place != VERSION]
    for place, bit in sampled(bits[::400], bits[::7]):
        yield f"bit {bit} of byte {place}", flipped(data, place, bit)


@pytest.mark.sample(1)
@pytest.mark.parametrize("harms", [each_page, many_bits, header_bits])
def test_with_a_backup_nothing_is_lost(history, home, harms):
    everything = selectable(history)
    assert backups.is_unchanged_since_check(history)  # so damage must get past the fingerprint
    for harm, data in harms(history.read_bytes()):
        notices = start_on(data, home, history.with_name("backups"))
        assert selectable(home / FILE_NAME) == everything, harm
        assert selectable(backups.newest_first(home / FILE_NAME)[0]) == everything, harm
        assert run_sql(home / FILE_NAME, "PRAGMA integrity_check") == [("ok",)], harm
        assert [file.read_bytes() for file in damaged_copies(home)] == [data] * len(notices), harm
        assert not any("Lost:" in sentence for sentence in notices), harm


@pytest.mark.parametrize("harms", [each_page, many_bits])
@pytest.mark.parametrize(
    "source", ["latest", "first", pytest.param("long", marks=pytest.mark.soak)]
)
def test_without_one_nothing_that_can_be_selected_is_lost(history, home, tmp_path, harms, source):
    first = ROOT / "tests" / "storage" / "formats" / "1.sqlite3"
    original = {"latest": history, "first": first, "long": LONG_HISTORY}[source]
    if not original.exists():
        pytest.skip("the shared data is absent")
    sound, damaged = selectable(original), tmp_path / "damaged"
    start_on(original.read_bytes(), home)
    migrated = selectable(home / FILE_NAME)
    for harm, data in harms(original.read_bytes()):
        damaged.write_bytes(data)
        readable = selectable(damaged)
        start_on(data, home)
        after = selectable(home / FILE_NAME)
        assert after.keys() == migrated.keys(), harm
        assert run_sql(home / FILE_NAME, "PRAGMA integrity_check") == [("ok",)], harm
        for table, rows in sound.items():
            wanted = rows & readable.get(table, set())
            if rows <= migrated[table]:
                assert lacking(table, wanted, after[table]) == [], (harm, table)
            else:  # the migration reshapes these, or adds or drops some
                dropped = max(0, len(rows) - len(migrated[table]))
                assert len(after[table]) >= len(wanted) - dropped, (harm, table)


def lacking(table, wanted, found):
    """A game that has lost moves is shortened, and moves and solves may be numbered anew."""
    essence = {
        "games": lambda row: row[:9] + row[11:],
        "solves": lambda row: row[1:],
        "moves": lambda row: (row[0], row[2]),
    }.get(table, lambda row: row)
    return list((Counter(map(essence, wanted)) - Counter(map(essence, found))).elements())
