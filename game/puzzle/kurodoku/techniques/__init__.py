"""Kurodoku's named techniques. `table` lists them; the other modules find their steps.

Every technique is sound on any puzzle and monotone: what it finds from some facts it also finds,
or already has, from more. So limits count possibilities, which only fall, and never work done.
"""
