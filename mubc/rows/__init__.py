"""Universal decks, and what their rows do: layouts, hazards and the clock."""
