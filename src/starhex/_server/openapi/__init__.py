"""The API's OpenAPI document, drawn from the routes' own signatures and docstrings.

Litestar's own cannot see a body that we decode, and misdescribes tuples.
"""
