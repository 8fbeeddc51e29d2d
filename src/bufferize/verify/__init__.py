"""Decides whether the output is right, without running it. It trusts the ops' facts and nothing of the engine."""
