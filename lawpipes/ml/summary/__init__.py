"""The key sentences of a judgment."""
