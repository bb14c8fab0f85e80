"""Plays catanatron, with four random players, for `speed`, which runs this in its own environment.

For each line of input, a number of seconds, it prints the games played and the time that they took.
"""

import sys
from itertools import count
from time import process_time

from catanatron import Color, Game, RandomPlayer

seeds = count(1)
for line in sys.stdin:
    began, games = process_time(), 0
    while process_time() - began < float(line):
        Game([RandomPlayer(colour) for colour in Color], seed=next(seeds)).play()
        games += 1
    print(games, process_time() - began, flush=True)
