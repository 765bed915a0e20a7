"""The words that the language keeps for itself, and a sample of each statement."""

FORMS = {
    "machine": "machine increment",
    "symbols": "symbols _ 0 1",
    "set": "set letter = a b",
    "tape": "tape [1] 0 1",
    "inputs": 'inputs "1[01]*"',
    "start": "start seek",
    "shape": "shape 1 = ◫",
    "activity": 'activity seek = "drift"',
    "example": 'example "1011" -> "1100"',
    "state": "state carry:",
}
ACTION_WORDS = ("write", "left", "right", "stay", "halt", "never")
# The grammar tells an `inputs` line by its form, so the word is free to be a name.
KEYWORDS = frozenset({*FORMS, *ACTION_WORDS, "else", "in", "after"} - {"inputs"})
# What someone who thinks in Spanish may type, without accents. It is only for hints.
IN_SPANISH = {
    "machine": "maquina",
    "symbols": "simbolos alfabeto",
    "set": "conjunto",
    "tape": "cinta",
    "inputs": "entradas",
    "start": "inicio empieza",
    "shape": "figura",
    "activity": "actividad",
    "example": "ejemplo",
    "state": "estado",
    "write": "escribe escribir escriba",
    "left": "izquierda izq",
    "right": "derecha der",
    "stay": "quieto quieta queda",
    "halt": "para parar alto detente detener",
    "never": "nunca",
    "else": "otro sino resto",
}
