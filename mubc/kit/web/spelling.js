// Tapes as people type them. `readTape` reads what `read_tape` in mubc/text/tape_spelling.py reads.

/** @import { Tape } from "./deck.js" */

const QUOTED = "'(?:[^']|'')+'|‘[^’]+’";
const WORD = new RegExp(
  String.raw`\[\s*(?:${QUOTED}|\S+?)\s*\](?!\S)|(?:${QUOTED})(?!\S)|\S+`,
  "gu",
);
const ALL_QUOTED = new RegExp(`^(?:${QUOTED})$`, "u");
const ENCLOSED = new RegExp(String.raw`^(?:\[(?:${QUOTED}|[^\]]+)\]|${QUOTED})`, "u");
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/gu;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu;

/** Its message is the name of a phrase, and `piece` is the part of the text at fault. */
export class InputError extends Error {
  /** @param {string} phrase @param {string} piece @param {number} place Counted in symbols, from 1. */
  constructor(phrase, piece, place = 0) {
    super(phrase);
    this.piece = piece;
    this.place = place;
  }
}

/** @param {string} text */
const tidied = (text) => text.replace(INVISIBLE, "").replace(ODD_SPACE, " ").normalize();

/** The symbol as it is typed. @param {string} symbol */
export const quotedIfNeeded = (symbol) =>
  /[\s[\]'‘’]/u.test(symbol) ? `'${symbol.replaceAll("'", "''")}'` : symbol;

/**
 * Like `readTape`, but symbols may also run together, as in `lunasol`, if they part in one way only.
 * @param {string} text
 * @param {string[]} symbols
 * @param {Record<string, string>} standIns
 */
export function readTypedTape(text, symbols, standIns) {
  try {
    return readTape(text, symbols, standIns);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const names = [...new Set([...symbols.map(quotedIfNeeded), ...Object.keys(standIns)])];
  const pieces = [...names, ...names.map((name) => `[${name}]`)];
  const spaced = tidied(text).replace(WORD, (word) => spacedOut(word, pieces));
  const hasWords = symbols.some((symbol) => [...symbol].length > 1);
  try {
    return readTape(spaced, symbols, standIns);
  } catch (error) {
    // Among symbols that are words, the first letter of an unknown one is not at fault.
    const isOneWord = hasWords && !/\s/u.test(spaced.trim());
    throw isOneWord ? new InputError("unknown_symbol", spaced.trim()) : error;
  }
}

/**
 * The word with spaces between its pieces, or unchanged if it is not made of them.
 * @param {string} word
 * @param {string[]} pieces
 */
function spacedOut(word, pieces) {
  if (pieces.includes(word)) return word;
  // For each length, up to two ways to part the word's beginning.
  const ways = [[""], ...Array.from({ length: word.length }, () => /** @type {string[]} */ ([]))];
  for (let at = 0; at < word.length; at++) {
    for (const piece of pieces.filter((each) => word.startsWith(each, at))) {
      ways[at + piece.length].push(...ways[at].slice(0, 2).map((way) => `${way} ${piece}`));
    }
  }
  if (ways[word.length].length > 1) throw new InputError("ambiguous", word);
  return ways[word.length][0] ?? word;
}

/**
 * @param {string} text
 * @param {string[]} symbols
 * @param {Record<string, string>} standIns
 * @returns {Tape}
 */
export function readTape(text, symbols, standIns) {
  const known = new Set(symbols);
  const cells = [];
  let head = null;
  for (const piece of piecesOf(tidied(text), known)) {
    let name = piece;
    if (!known.has(piece) && /^\[.+\]$/su.test(piece)) {
      if (head !== null) throw new InputError("second_head", piece);
      head = cells.length;
      name = piece.slice(1, -1).trim();
    }
    if (!known.has(name) && ALL_QUOTED.test(name)) {
      name = name[0] === "'" ? name.slice(1, -1).replaceAll("''", "'") : name.slice(1, -1);
    }
    if (!known.has(name) && !Object.hasOwn(standIns, name)) {
      throw new InputError("unknown_symbol", name);
    }
    cells.push(known.has(name) ? name : standIns[name]);
  }
  return { cells, head: head ?? 0 };
}

/** @param {string} text @param {Set<string>} known */
function piecesOf(text, known) {
  const words = text.match(WORD) ?? [];
  if (words.length !== 1) return words;
  let [rest] = words;
  const isOneSymbol = known.has(rest) && ![...rest].every((character) => known.has(character));
  if (isOneSymbol || ALL_QUOTED.test(rest.replace(/^[[\]]+|[[\]]+$/g, ""))) return words;
  const pieces = [];
  while (rest) {
    let [piece] = rest;
    if (!known.has(piece)) piece = ENCLOSED.exec(rest)?.[0] ?? piece;
    for (const accent of rest.slice(piece.length)) {
      if (known.has(accent) || !/\p{M}/u.test(accent)) break;
      piece += accent;
    }
    pieces.push(piece);
    rest = rest.slice(piece.length);
  }
  return pieces;
}
