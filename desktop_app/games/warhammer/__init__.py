"""Warhammer Fantasy Roleplay, 2nd edition."""
