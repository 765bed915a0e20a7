// What the bridge answers and the page holds. This file has types only.

/**
 * @typedef {{rung: string, input: string, max_steps: number | null, pace: number}} Options
 * @typedef {{id: string, name: string, text: string, options: Options}} Work
 *
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} hint
 * @property {string} file
 * @property {number} line From 1, or 0 if unknown. So is the column.
 * @property {number} column
 * @property {number} length
 *
 * @typedef {{write: string, move: string, next?: string, outcome?: string}} Card
 * @typedef {{name: string, activity: string, cards: (Card | null)[]}} Stack
 * @typedef {{name: string, shown: string, shapes: string}} TapeSymbol
 * @typedef {{cells: string[], head: number}} Row
 * @typedef {{fixed: string | null, symbols: TapeSymbol[], stacks: Stack[], row: Row | null}} Table
 * @typedef {[symbol: string, shapes: string][]} Legend
 *
 * @typedef {object} Reading
 * @property {string} name
 * @property {string} format
 * @property {string} about What its opening comment says.
 * @property {boolean} needsInput No deck can be made of it without one.
 * @property {Problem[]} warnings
 * @property {Table | null} table
 *
 * @typedef {{tone: string, heading: string, lines: string[]}} Verdict
 * @typedef {{input: string, expected: string, instead: string | null, line: number}} Example
 *
 * @typedef {object} Results
 * @property {{name: string, value: string, note: string}[]} figures
 * @property {Verdict} verdict
 * @property {Example[]} examples
 * @property {string[]} notes
 * @property {Legend} legend
 * @property {number | null} stacks
 *
 * @typedef {object} Start Something to open. What is known of it already shows before Python is up.
 * @property {string} name
 * @property {string} text
 * @property {Partial<Options>} [options]
 * @property {Reading} [reading]
 * @property {Legend} [legend]
 * @property {Problem[]} [warnings]
 *
 * @typedef {{title: string, about: string, size: string}} Caption
 * @typedef {Start & {picture: string, captions: Record<string, Caption>}} Exhibit
 * @typedef {Start & {picture: string, caption: Caption}} Found
 *
 * @typedef {object} PageData
 * @property {Record<string, Record<string, string>>} words By language.
 * @property {Exhibit[]} gallery
 * @property {Record<string, Start>} blank By language.
 * @property {Start | null} given
 * @property {number} largestFile
 * @property {string} worker The address of its module.
 * @property {[name: string, size: number][]} index The files in the pack.
 */

export {};
