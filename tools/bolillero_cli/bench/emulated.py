"""A casino with the real clients, whose table and wallet answer over HTTP from other processes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from bolillero_cli.bench.casino import Casino
from bolillero_cli.local.emulator import running_emulator
from bolillero_cli.local.processes import running_module
from bolillero_cli.local.serving import is_https_or_loopback, listen, url_of
from bolillero_cli.local.template import TABLE_NAME, create_table, read_template
from bolillero_core import wiring


@contextmanager
def emulated_casino() -> Iterator[Casino]:
    with running_emulator() as emulator:
        listener, log = listen(), emulator.log.with_name("wallet.log")
        wallet_url, environment = (
            url_of(listener),
            emulator.environment | dict(read_template().functions[0].environment),
        )
        with (
            running_module("bolillero_cli.bench.wallet_process", listener, environment, log),
            mock.patch.dict(os.environ, environment, clear=True),
        ):
            create_table(emulator.client("dynamodb"), TABLE_NAME)
            yield Casino(wiring.build(is_https_or_loopback), wallet_url)
