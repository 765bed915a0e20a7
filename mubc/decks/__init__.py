"""Using a deck: laying an input out, playing, the cost, and reading it back."""
