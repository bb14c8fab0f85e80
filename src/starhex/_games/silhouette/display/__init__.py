"""The battle in the vocabulary that the page draws."""
