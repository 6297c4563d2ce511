"""The fight: its state, commands, events, turns and attacks."""
