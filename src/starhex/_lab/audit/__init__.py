"""`starhex audit`: a whole pack at once."""
