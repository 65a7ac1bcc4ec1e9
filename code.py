"""Pocket Sleuth. CircuitPython runs this file at power-on."""

if __name__ == "__main__":
    from handheld.app import start

    runner = start()
    while True:
        runner.step()
