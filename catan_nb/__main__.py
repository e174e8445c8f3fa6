"""`python -m catan_nb` is `catan-nb`, for when the scripts folder is not on PATH."""

from catan_nb.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
