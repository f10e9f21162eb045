"""The role of each sentence about a punishment, and the second reader that is built on it."""
