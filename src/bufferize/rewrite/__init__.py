"""Applies a plan to the module."""
