"""Exact odds, advice and simulation."""
