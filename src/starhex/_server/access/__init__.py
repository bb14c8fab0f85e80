"""Who may come in, and what each may do.

A request passes `guard.py` (is it from our own page?), then `door.py` (whose key is it?), and then
`usher.py` (is this route hers?).
"""
