"""Silent Death's tables: `guns.py`, `missiles.py`, `charts.py` and `ships.py`, and their parts."""
