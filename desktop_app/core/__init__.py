"""Dice, explained numbers, conditions and names."""
