"""Theme and widgets that every screen shares."""
