"""Each Journey chapter's idea in a sentence or two, by its number, to show beside its puzzles."""

IDEAS = {
    1: "Cells with a dot between them differ by 1. Next to a 3, across a dot, goes a 2 or a 4.",
    2: "No dot is a clue too. Next to a 3, with no dot between, there can be no 2 and no 4.",
    3: "Every row and column needs every digit. Look for a digit that fits in only one cell.",
    4: "A dot between two empty cells limits both: their digits must still differ by 1.",
    5: "Two empty neighbours with no dot must differ by 2 or more. That limits both of them.",
    6: "Three or more dotted cells in a line count straight up or down.",
    7: "If two cells of a line can hold only the same two digits, no other cell there can.",
    8: "When a cell has two choices, follow each in your head. One may break a rule.",
    9: "Try each way to fit the two shaded groups into a region.",
    10: "Grow each region cell by cell. A repeated digit means a wall.",
    11: "A third shaded group, or one of another shape, lies beyond a wall.",
    12: "Each shaded group needs a twin close enough to share its region.",
}
