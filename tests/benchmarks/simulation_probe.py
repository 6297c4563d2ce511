"""Simulates one encounter, and pauses after each slice of the fights until it reads a line.

It runs in this tree and in the first release's, and prints its processor time so far at each pause.
"""

import gc
import sys
import time
from pathlib import Path

from desktop_app.forecast.simulation import simulate

try:
    from desktop_app.files.toml.script import load_script, play
except ImportError:
    from desktop_app.files.script import load_script, play

encounter, fights, slices = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
gc.set_threshold(200_000)  # As the program sets it.
played, paused_at = play(load_script(encounter)), [0]


def pause(done, total):
    while paused_at[0] < done * slices // total:
        paused_at[0] += 1
        print(time.process_time() - start, flush=True)
        input()


input()
start = time.process_time()
print(simulate(played.game, played.state, fights, 1, 1, pause).mean_rounds, flush=True)
