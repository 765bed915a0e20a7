"""The walk that builds derived machines, and passes from machine to machine."""
