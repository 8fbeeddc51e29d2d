"""Decides where each tensor lives, and lists the actions that this takes. It names no op and changes no program."""
