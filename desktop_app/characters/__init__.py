"""Sheets, prerequisites, purchases and the planner."""
