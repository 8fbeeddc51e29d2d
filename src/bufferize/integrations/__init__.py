"""Adapters for other compilers' toolkits."""
