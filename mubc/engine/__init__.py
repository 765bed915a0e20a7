"""Running machines: exactly, and as fast as the run allows."""
