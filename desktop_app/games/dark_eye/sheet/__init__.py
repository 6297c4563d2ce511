"""What a Dark Eye sheet holds, and what follows from it."""
