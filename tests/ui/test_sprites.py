from game.ui import sprites


def test_a_sprite_is_kept_until_the_budget_is_spent(monkeypatch):
    monkeypatch.setattr(sprites, "BUDGET", 10**12)
    first = sprites.disc(20, (0, 0, 0))
    assert sprites.disc(20, (0, 0, 0)) is first
    monkeypatch.setattr(sprites, "BUDGET", 4 * 100**2)
    for shade in range(2):
        sprites.small_box((101, 101), (shade, 1, 2), 0)
    assert sprites.disc(20, (0, 0, 0)) is not first
