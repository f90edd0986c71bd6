"""Exact values, the template expression language, and printing."""
