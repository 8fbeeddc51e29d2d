"""Starts the two commands. This stands outside the package, so that it runs before that is imported.

Importing makes no garbage, and the collector's search for some would take a tenth of a small compilation.
"""

import gc


def bufferize() -> None:
    gc.disable()
    from bufferize.cli.main import main

    main()


def bufferize_opt() -> None:
    gc.disable()
    from bufferize.cli.opt import main

    main()
