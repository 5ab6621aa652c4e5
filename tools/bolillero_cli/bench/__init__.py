"""`make bench`: each budget, measured beside its baseline in the same run."""
