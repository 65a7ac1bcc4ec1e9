import pocket_sleuth  # noqa: F401  (puts the device's folders on sys.path)
