"""A wallet that always agrees, in a process of its own so that its CPU is counted against nobody."""

import sys

from starlette.responses import Response

from bolillero_cli.bench.in_memory import AGREED
from bolillero_cli.local.processes import inherited_channel
from bolillero_cli.local.serving import serving

if __name__ == "__main__":
    with serving(Response(AGREED, media_type="application/json"), inherited_channel()):
        sys.stdin.read()
