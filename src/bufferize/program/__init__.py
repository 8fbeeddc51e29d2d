"""A module as plain data, with the facts about its ops. It imports nothing of ours but sizes."""
