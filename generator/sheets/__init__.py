"""The saved set, and its papers as Markdown, HTML, LaTeX and PDF."""
