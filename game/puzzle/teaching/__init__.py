"""What every kind's hints, lessons and guide share."""
