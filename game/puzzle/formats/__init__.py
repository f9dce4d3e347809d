"""Types and limits shared by the text formats of every kind."""
