"""Parts that several screens share. Each is loaded, and let go, with the screen that uses it."""
