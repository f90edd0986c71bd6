"""Rosters, answer files, gradebooks, item analysis and LMS export."""
