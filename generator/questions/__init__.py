"""Load a template; draw, condition and grade a question."""
