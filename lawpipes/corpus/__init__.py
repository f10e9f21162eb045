"""Outside formats to DocBin."""
