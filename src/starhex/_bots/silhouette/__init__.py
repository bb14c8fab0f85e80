"""How the bots play Silhouette, Nebula and Mospeada.

For the cadet, `tactics.py` is the place to start. For the ace, `ideas.py` and `playout.py`.
"""
