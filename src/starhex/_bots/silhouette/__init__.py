"""How the cadet plays Silhouette and Nebula. `tactics.py` is the place to start."""
