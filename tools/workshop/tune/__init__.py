"""`make tune`: finds better weights for the Expert by playing cases."""
