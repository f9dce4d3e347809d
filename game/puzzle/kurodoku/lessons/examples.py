"""The puzzles that the technique lessons work on."""

from game.puzzle.kurodoku.lessons.technique_exercise import Example

# These serve more than one lesson.
_PUZZLE_A = (
    '{"kind":"kurodoku","size":6,'
    '"givens":["000000","000000","000400","003000","040000","020060"],'
    '"arrows":{"r1c1":["S"],"r1c4":["E","S","W"],"r3c3":["S"],"r4c2":["N"],'
    '"r5c6":["S","W"],"r6c3":["W"]}}'
)
_PUZZLE_B = (
    '{"kind":"kurodoku","size":6,'
    '"givens":["000000","000000","004060","030000","000400","000000"],'
    '"arrows":{"r1c4":["W"],"r2c3":["E"],"r3c4":["N","W"],"r4c1":["E"],'
    '"r4c5":["N","SW","W"],"r5c2":["SE","S"],"r5c5":["S"],"r6c6":["N","W"]}}'
)
_PUZZLE_C = (
    '{"kind":"kurodoku","size":6,'
    '"givens":["000000","000000","000030","000040","001000","030000"],'
    '"arrows":{"r1c6":["S","W"],"r2c2":["E"],"r4c2":["S","SW","NW"],"r4c4":["N"],'
    '"r5c3":["N","E","S"],"r5c5":["E"],"r6c5":["NW"]}}'
)
_PUZZLE_D = (
    '{"kind":"kurodoku","size":6,'
    '"givens":["000000","050000","500006","000005","000000","400000"],'
    '"arrows":{"r1c3":["E"],"r2c4":["S","W"],"r3c2":["SE","S"],"r4c4":["S"],'
    '"r4c5":["N","E","SE","NW"],"r5c2":["W"],"r6c6":["W"]}}'
)
_PUZZLE_E = (
    '{"kind":"kurodoku","size":6,'
    '"givens":["000300","040000","200000","000000","000000","000003"],'
    '"arrows":{"r1c5":["E"],"r2c3":["N","E","NW"],"r3c1":["SE","S"],"r3c2":["E","NW"],'
    '"r4c6":["N"],"r5c5":["E"],"r6c3":["N"]}}'
)

EXAMPLES = {
    "twins": (
        Example(_PUZZLE_A),
        Example(_PUZZLE_B),
        Example(_PUZZLE_C),
    ),
    "renban or whisper": (
        Example(_PUZZLE_A),
        Example(_PUZZLE_D),
        Example(_PUZZLE_E),
    ),
    "shared count": (
        Example(
            '{"kind":"kurodoku","size":7,'
            '"givens":["0000000","0500600","0000000","0000400","0002300","0000000","0000200"],'
            '"arrows":{"r1c2":["S","SW","W"],"r2c3":["N","S"],"r2c7":["N","S","SW"],'
            '"r5c4":["N","NE","W"],"r6c1":["SE"],"r6c4":["S"],"r7c5":["E"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":8,'
            '"givens":["00000000","70000000","00000000","00000000","80400000","00000250","00700000","35000000"],'
            '"arrows":{"r1c2":["E","SW"],"r2c3":["SW"],"r2c7":["W"],"r3c3":["S"],'
            '"r3c7":["NE","SE","SW"],"r4c1":["S"],"r4c2":["E"],"r5c2":["SE"],"r5c4":["NW"],'
            '"r6c6":["N","SW","W"],"r7c4":["NE","E"],"r7c8":["S","NW"],"r8c3":["W","NW"],'
            '"r8c5":["E","W"]}}'
        ),
    ),
    "group clash": (
        Example(
            '{"kind":"kurodoku","size":7,'
            '"givens":["0002050","0020003","0000000","0000040","0000300","0000010","0000000"],'
            '"arrows":{"r3c2":["NE","E"],"r3c7":["N","S"],"r4c1":["N","E"],"r4c5":["N"],'
            '"r5c4":["N","W"],"r5c7":["S"],"r6c3":["E","SE","SW"],"r7c6":["E"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":7,'
            '"givens":["5000000","0000000","0001000","0003000","0050600","0010000","0000000"],'
            '"arrows":{"r1c6":["W"],"r2c2":["W"],"r2c3":["S","SW","NW"],"r2c5":["E"],'
            '"r3c4":["N","E"],"r4c2":["SE","S"],"r5c1":["N"],"r6c6":["E","SE","SW"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":6,'
            '"givens":["000100","004000","000000","300000","000000","000000"],'
            '"arrows":{"r1c6":["S","W"],"r2c2":["N","SW","NW"],"r3c3":["N","E"],"r3c5":["NE"],'
            '"r4c6":["S","W"],"r5c2":["S","W"],"r5c4":["SE","S","NW"]}}'
        ),
    ),
    "twin in reach": (
        Example(_PUZZLE_C),
        Example(_PUZZLE_D),
        Example(
            '{"kind":"kurodoku","size":7,'
            '"givens":["0004000","0000000","0300000","0400000","1500000","0000000","0000400"],'
            '"arrows":{"r1c2":["SW","W"],"r2c3":["N","E"],"r2c5":["E","S"],"r4c6":["NE","E"],'
            '"r5c1":["N"],"r5c3":["S"],"r5c4":["N","NE"],"r6c4":["SW"],"r6c6":["W"]}}'
        ),
    ),
    "way out": (
        Example(
            '{"kind":"kurodoku","size":6,'
            '"givens":["000000","000030","000000","000000","050000","000000"],'
            '"arrows":{"r1c2":["W"],"r2c4":["N","NE","W"],"r3c5":["NE","W"],"r3c6":["SW"],'
            '"r4c1":["N"],"r5c5":["N","NE","SE"],"r6c2":["W","NW"],"r6c4":["N","W"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":6,'
            '"givens":["000004","000000","000003","005000","000000","020000"],'
            '"arrows":{"r1c1":["S"],"r2c2":["SE"],"r2c6":["N","NW"],"r3c4":["N","S","W"],'
            '"r4c5":["E"],"r5c1":["NE"],"r5c4":["SE"],"r6c3":["N"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":6,'
            '"givens":["000000","000035","506000","000000","000040","000000"],'
            '"arrows":{"r2c2":["NE","S"],"r2c3":["E"],"r3c5":["E","S"],"r4c2":["W"],'
            '"r4c4":["E","S","W"],"r5c3":["E"],"r6c4":["E"]}}'
        ),
    ),
    "either twin": (
        Example(
            '{"kind":"kurodoku","size":7,'
            '"givens":["5000000","0000000","0001000","0003000","0050600","0010000","0000000"],'
            '"arrows":{"r1c6":["W"],"r2c2":["W"],"r2c3":["S","SW","NW"],"r2c5":["E"],'
            '"r3c4":["N","E"],"r4c2":["SE","S"],"r5c1":["N"],"r6c6":["E","SE","SW"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":7,'
            '"givens":["5000000","0000000","0000000","0000000","0000000","0000000","0002000"],'
            '"arrows":{"r1c4":["S","W"],"r1c5":["E","SE"],"r4c3":["N","NW"],"r4c5":["N","S","W"],'
            '"r5c2":["E"],"r5c6":["N","NE","S"],"r6c2":["S","NW"],"r7c3":["NE","E"]}}'
        ),
        Example(
            '{"kind":"kurodoku","size":8,'
            '"givens":["00070000","00080000","07000000","01800000","00000000","00748600","04000000","50030000"],'
            '"arrows":{"r1c3":["S"],"r1c6":["W"],"r2c5":["NW"],"r3c5":["E","S","W"],'
            '"r4c2":["SE"],"r4c6":["SE"],"r5c2":["SW","NW"],"r6c7":["W"],"r7c4":["N","W"],'
            '"r7c7":["NE","E","SE"]}}'
        ),
    ),
    "completions": (
        Example(_PUZZLE_A),
        Example(_PUZZLE_B),
        Example(
            '{"kind":"kurodoku","size":6,'
            '"givens":["000000","000000","000000","004000","000000","000000"],'
            '"arrows":{"r1c5":["E","W"],"r2c1":["N","S"],"r2c5":["S"],"r3c2":["SE","SW"],'
            '"r4c4":["W","NW"],"r5c3":["SE"],"r5c6":["N","S","W"],"r6c2":["N","W"]}}'
        ),
    ),
    "what if": (
        Example(
            '{"kind":"kurodoku","size":6,'
            '"givens":["000000","000035","506000","000000","000040","000000"],'
            '"arrows":{"r2c2":["NE","S"],"r2c3":["E"],"r3c5":["E","S"],"r4c2":["W"],'
            '"r4c4":["E","S","W"],"r5c3":["E"],"r6c4":["E"]}}',
            hidden="r3c1",
        ),
        Example(_PUZZLE_D, hidden="r3c1"),
        Example(_PUZZLE_E, hidden="r6c6"),
    ),
}
