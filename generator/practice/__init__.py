"""History, scheduling and the web app."""
