"""Walls, sight, cones and cover."""
