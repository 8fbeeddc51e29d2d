"""What can be known about a program without deciding anything. It names no op and changes no program."""
