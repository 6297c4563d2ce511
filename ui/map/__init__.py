"""The battle map and the players' screen."""
