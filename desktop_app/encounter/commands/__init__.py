"""What a GM can do to an encounter. Actions and attacks are `acting.Act`."""
