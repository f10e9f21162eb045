"""What is done with many results: the report, corrections, agreement and error analysis."""
