"""How an op's model is written and registered, and how the models describe a program."""
