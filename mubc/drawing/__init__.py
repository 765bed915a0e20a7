"""Pictures: the geometry of shapes and numerals, state diagrams, and running Graphviz."""
