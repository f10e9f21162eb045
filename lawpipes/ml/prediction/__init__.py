"""The charge, article and term that facts point to."""
