#!/usr/bin/env python
"""The `lithoface` command, for those who expect Django's usual entry point."""

from lithoface.cli import main

if __name__ == "__main__":
    main()
