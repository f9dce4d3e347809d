"""Small puzzles whose answers are known. All have the dots of SOLUTION."""

SOLUTION = ["1243", "2314", "3421", "4132"]
SOUND = "4a:1RD,0DL,0R,0DL,0URD,0UDL,0D,0U,0URD,0UL,0URD,0DL,0U,0,0UR,0UL,"
SEVERAL = SOUND.replace(":1", ":0")  # the mirror image, 5 − d, fits as well
IMPOSSIBLE = SOUND.replace(":1", ":2")
