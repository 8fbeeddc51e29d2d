"""Turns the two plans into explanations, pages and annotations."""
