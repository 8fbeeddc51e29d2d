"""Switches off each safety guard in turn, to show that the verifier notices and that some test needs the guard.

`guards.py` lists the guards, `trial.py` tries one mutant on one program, and `witnesses/` has a program for each guard.
"""
