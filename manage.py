#!/usr/bin/env python
"""The same command line as `sleepingqueens`, for a checkout."""

from sleepingqueens.cli import main

if __name__ == "__main__":
    main()
