// What mubc/report/glyph_view.py tells the page.

/**
 * @typedef {Record<string, string | string[]>} Fields
 * @typedef {{kind: string, fields: Fields}} Move
 *
 * @typedef {object} Glyph
 * @property {string} name
 * @property {[x: number, y: number]} at The corner of its cell, which is 1 by 1.
 * @property {string} label
 * @property {string[]} possessors
 * @property {string[]} indentured
 * @property {string[]} standing
 *
 * @typedef {{note: string, glyphs: Glyph[], links: number[][]}} Board
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} tag
 * @property {string} colour
 * @property {number} place
 * @property {number} largest
 * @property {string} note
 * @property {string} details
 *
 * @typedef {object} View
 * @property {string} log
 * @property {string} title
 * @property {number} turns
 * @property {string | null} winner
 * @property {string} turn
 * @property {string} focus The player who is next, or who has won.
 * @property {Move | null} tap What a tap on a glyph does, once the field `glyph` is added.
 * @property {Move | null} miss
 * @property {boolean} canUndo
 * @property {string[]} story
 * @property {(Move & {label: string})[][]} pending Rows of buttons.
 * @property {Board} board
 * @property {Player[]} players In the order of the standings.
 * @property {string[]} debts The newest first.
 * @property {string[]} votes
 * @property {import("../web/types.js").Problem[]} warnings
 *
 * @typedef {object} Question
 * @property {string} text
 * @property {string} field
 * @property {"players" | "glyphs" | "voters"} of
 * @property {string[]} options
 */

export {};
