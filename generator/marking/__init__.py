"""Read a typed answer and compare it with a key."""
