"""Silent Death: fighters and gunboats, with one roll both to hit and for damage."""
