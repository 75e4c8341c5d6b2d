"""Runs all GPU code on a machine that has no culprit, and judges the output on one that has."""
