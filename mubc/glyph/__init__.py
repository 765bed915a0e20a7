"""A referee for glyphmachine: a frozen game, and one function from it and an event to the next."""
