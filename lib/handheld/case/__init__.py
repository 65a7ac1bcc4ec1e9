"""What stays loaded while a case is played."""
