"""Users' text: decoding it, taking it apart, and telling them what is wrong with it."""
