"""What every kind's text formats share."""
