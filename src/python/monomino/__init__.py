"""The `monomino` command, as `python -m monomino`. This package has no Python API."""
