"""One module a screen. Each has a `show` generator, and is reached through the loader."""
