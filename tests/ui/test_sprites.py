from game.ui import sprites


def test_a_sprite_is_kept_until_the_budget_is_spent():
    sprites.forget()
    first = sprites.disc(20, (0, 0, 0))
    assert sprites.disc(20, (0, 0, 0)) is first
    for shade in range(sprites.BUDGET // (4 * 500**2) + 2):
        sprites.small_box((500, 500), (shade, 0, 0), 0)
    assert sprites.disc(20, (0, 0, 0)) is not first
