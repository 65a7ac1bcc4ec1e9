"""The handhelds: one module a family. docs/boards.md says how to add one."""
