"""The specials of Silhouette, Nebula and Mospeada."""

from benchmarks.specials import told

SPECIALS = {"evasion": told("sil.evading")}


def variants(packs):
    return {}
