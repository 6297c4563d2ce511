"""Calling the command line in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from desktop_app.cli.app import run

EXAMPLES = Path(__file__).parents[1] / "examples"


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def tiltyard(*words, write_pdf=None):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = run([str(word) for word in words], write_pdf)
    return Done(status, out.getvalue(), err.getvalue())
