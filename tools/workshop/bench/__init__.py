"""`make bench`: the compiled game's memory and speed. docs/performance.md has the method."""
