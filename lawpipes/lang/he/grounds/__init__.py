"""The grounds of an Israeli sentence. Each module finds some statements, and `reader` joins them."""
