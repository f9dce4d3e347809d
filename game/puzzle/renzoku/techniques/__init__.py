"""The techniques as steps with evidence. `table` lists them; `packed` has them without."""
