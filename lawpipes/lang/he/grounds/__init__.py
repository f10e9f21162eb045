"""The grounds of an Israeli sentence. Each module finds the statements of some grounds; `reader` joins them."""
