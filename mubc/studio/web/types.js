// What the bridge answers and the page holds. This file has types only.

/**
 * @typedef {object} Options
 * @property {string} rung
 * @property {string} input
 * @property {string} matching The pattern of the inputs. Empty for the machine's own, if it has one.
 * @property {string} columns For reading a table of rules, as is the blank.
 * @property {string} blank
 * @property {string} start A state, which may follow the number of one of several machines.
 * @property {number | null} max_steps
 * @property {number | null} state_bits Of a universal row.
 * @property {string} pace Empty for the room's, or else the usual one.
 *
 * @typedef {object} Room The keys of a room file. Only those that the page itself reads are listed.
 * @property {number} [blocks]
 * @property {number} [people]
 * @property {number} [minutes]
 * @property {number} [pace]
 * @property {string} [paper]
 * @property {string} [lang]
 * @property {string[]} [activities]
 *
 * @typedef {{name: string, text: string, options: Options}} Work
 * @typedef {Work & {id: string, title: string, time: number}} Kept An entry of the shelf.
 *
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} code Code goes by this and by `hintCode`, never by a sentence.
 * @property {string} message
 * @property {string} hintCode
 * @property {string} hint
 * @property {string[]} settings Those that the message or the hint speaks of.
 * @property {string} file
 * @property {string} field The setting that it is in, if it is in no file.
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
 * @property {string} howRead Empty unless it is a written machine.
 * @property {string | null} matching
 * @property {Problem[]} warnings
 * @property {Table | null} table
 *
 * @typedef {{tone: string, heading: string, lines: string[]}} Verdict
 *
 * @typedef {object} Example
 * @property {string} input
 * @property {string} expected
 * @property {string | null} instead
 * @property {string | null} [toRehearse] Its input as it is listed, if it fails and can be danced.
 * @property {number} line
 *
 * @typedef {{title: string, headings: string[], rows: string[][], notes: string[]}} Explanation
 *
 * @typedef {{size: string, parts: [label: string, shapes: string][]}} UniversalRow
 *
 * @typedef {object} Results
 * @property {{name: string, value: string, note: string}[]} figures
 * @property {Verdict} verdict
 * @property {Example[]} examples
 * @property {string[]} notes
 * @property {Explanation | null} explanation What became of each state.
 * @property {Problem[]} warnings
 * @property {Legend} legend
 * @property {number} stacks
 * @property {UniversalRow | null} row
 * @property {boolean} mayFitByPattern
 *
 * @typedef {{name: string, content: string, warnings: Problem[]}} SavedFile In base64.
 *
 * @typedef {object} Start Something to open. What is known of it already shows before Python is up.
 * @property {string} name
 * @property {string} text
 * @property {string} [id] Of its entry on the shelf, as is the title.
 * @property {string} [title]
 * @property {Partial<Options>} [options]
 * @property {Reading} [reading]
 * @property {Legend} [legend]
 * @property {Problem[]} [warnings]
 *
 * @typedef {{title: string, about: string, size: string}} Caption
 * @typedef {Start & {picture: string, captions: Record<string, Caption>}} Exhibit
 * @typedef {(Start | {input: string}) & {picture: string, caption: Caption}} Found
 * @typedef {{found: Found[], verdict: Verdict | null, notes: string[], warnings: Problem[]}} Search
 *
 * @typedef {object} PageData
 * @property {Record<string, Record<string, string>>} words By language.
 * @property {Exhibit[]} gallery
 * @property {string[]} quickerDecks The shipped universal decks, besides the game's own.
 * @property {Record<string, Start>} blank By language.
 * @property {Start | null} given
 * @property {number} largestFile
 * @property {string} worker The address of its module.
 * @property {[name: string, size: number][]} index The files in the pack.
 */

export {};
