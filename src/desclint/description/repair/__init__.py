"""Proposes ways to mend a description. engine/repairing.py decides which of them are safe."""
