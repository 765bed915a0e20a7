// What mubc/kit/player_data.py tells the page. A shape is a number from 0 to 5, and a card's
// number is six for each stack before its own, plus its shape.

/**
 * @typedef {object} Card
 * @property {number} next 0 halts.
 * @property {number} write
 * @property {number} move -1 or 1.
 * @property {string | null} outcome
 * @property {boolean} readable Whether a universal row's tape is true before this card is played.
 */

/**
 * @typedef {object} Entry One line of the legend.
 * @property {string} symbol
 * @property {string} shown
 * @property {string} code Its shapes, one digit each.
 * @property {boolean} isMark It stands for the head of a tape that the ring has left.
 */

/**
 * @typedef {object} Tape
 * @property {string[]} cells
 * @property {number} head It indexes `cells`, and may lie outside.
 */

/**
 * @typedef {object} Start An input, shapes out as a row.
 * @property {string} name
 * @property {Tape[] | null} tapes Without outer blanks. Null if the row spells no input.
 * @property {string} row One digit a shape.
 * @property {number} ring
 * @property {number | null} steps Where the dance ends or is stopped, if that is known.
 * @property {number | null} maxSteps
 * @property {boolean} endless Proved never to halt.
 * @property {string} [typed]
 */

/**
 * @typedef {object} Form The inputs that match a pattern, as an automaton that starts in 0.
 * @property {Record<number, (number | null)[]>} arrows By state, in the order of the legend.
 * @property {number[]} finals
 * @property {string} examples
 */

/**
 * @typedef {object} Deck
 * @property {string} fingerprint
 * @property {string} shapes
 * @property {Card[]} cards
 * @property {string[]} activities
 * @property {Entry[]} legend The blank is first.
 * @property {number} width Shapes per symbol.
 * @property {"plain" | "mirrored" | "folded" | null} layout Null unless it is a universal row.
 * @property {Record<string, string>} conditions A universal row's outcomes, by its last condition.
 * @property {{ first: number, last: number }[]} lanes The cells of each tape, if there are several.
 * @property {Start[]} starts
 * @property {boolean} takesAnyTape
 * @property {Form | null} form Null unless it is a deck for a pattern.
 * @property {boolean} placesRingByRule
 * @property {("find" | "copy" | "move" | null)[]} phases By card: its part of a universal row's cycle.
 * @property {boolean} cycleEndsOnWall A cycle is counted until the ring is back on the first ▽.
 * @property {boolean} hasMarks A row has ▽ * before its head, which the first cards rub out.
 * @property {Record<string, string>} standIns Symbols, by the keys that can be typed for them.
 * @property {number | null} maxSteps For a typed input.
 * @property {number} pace
 * @property {Record<string, string>} words
 */

export const [ZERO, STAR, WALL] = [0, 4, 5];
export const CARDS_A_STACK = 6;
export const STEPS_FOR_MARKS = 3;

/** @type {Deck} */
export const deck = JSON.parse(document.getElementById("deck")?.textContent ?? "");

export const symbolOf = new Map(deck.legend.map((entry) => [entry.code, entry.shown]));

export const longestSymbol = Math.max(...deck.legend.map(({ shown }) => [...shown].length));

/** What stands between two symbols when a tape is written out: "22", but "sol luna". */
export const symbolGap = deck.legend.some(({ shown, isMark }) => !isMark && [...shown].length > 1)
  ? " "
  : "";

/** A code's shapes from left to right on the floor. @param {string} code */
export const asLaidOut = (code) => (deck.layout === "mirrored" ? [...code].reverse().join("") : code);

/** Whether the legend tells anything, or each shape only stands for itself. */
export const hasSymbols = deck.legend.some(({ code, symbol }) => deck.shapes[+code] !== symbol);
