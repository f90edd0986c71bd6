"""Check a template, and start a new one."""
