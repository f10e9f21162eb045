"""Tools for text in any language. They know no law."""
