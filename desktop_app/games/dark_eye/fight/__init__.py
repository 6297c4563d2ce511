"""A Dark Eye fight: the round, the attack and its stages."""
