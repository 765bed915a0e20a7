"""The game kit: cards and sheets to print, and a player for the screen."""
