"""python -m languages [CODE ...]: updates the .po files, compiles them, and lists their faults."""

import sys

from languages import catalogues, source

template, found = source.template(), []
for code in sys.argv[1:] or catalogues.CODES:
    catalogue = catalogues.updated(code, template)
    catalogues.write(code, catalogue)
    found += [f"{code}: {fault}" for fault in catalogues.faults(catalogue, template)]
sys.exit("\n".join(found) or None)
