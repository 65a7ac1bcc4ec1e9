"""The two boards, a byte a square. The .txt maps are the source; `make boards` packs them."""
