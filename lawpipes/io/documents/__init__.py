"""A reader for each format that holds one document."""
