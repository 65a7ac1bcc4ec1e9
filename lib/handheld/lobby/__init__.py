"""Everything outside a case: title, set-up, settings, stats and help."""
