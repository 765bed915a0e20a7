"""Pictures of shapes, state diagrams and runs, as SVG, PDF, PNG, DOT and TikZ."""
