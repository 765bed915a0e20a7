"""The .mub language: lines are parsed, names are checked, and states are expanded."""
