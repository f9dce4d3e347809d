"""What every kind's workshop support shares."""
