"""Models and features that know no language."""
