"""Races gridrules against other programs, on one machine in one run."""
