"""Offsets, sizes and boxes of elements as polynomials with bounds. The bottom layer: it imports nothing of ours."""
