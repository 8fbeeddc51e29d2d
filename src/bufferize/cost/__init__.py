"""The one model of what a program costs: the bytes that it moves, and the most that are live at once."""
