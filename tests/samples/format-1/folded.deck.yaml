format: mub-deck/1
name: 'beaver-2x2'
scope: listed-inputs
inputs:
  - '0'
row: '▯ * ▯ ◫ ▽ ▯ ▯ ▯ ▯ ▯ * ◫ ▯ ◫ ▯ ▯ ◫ ▯ ▯ ▯ ▯ ▯ * ▯ ◫ ▯ ▯ ◫ ◫ ▯ ◫ ▯ ◫ ▯ * ▯ ▯ ▯ ▯ ◫ ◫ ◫ ▯ ▯ ◫ ◫ * ▯ ▯ ◫ ▯ ▯ ▯ ▯ ▯ ▯ ▯ ◫ * ◫ ▯ ▯ ▯ ◫ ▯ ◫ ▯ ▯ ◫ ▯ * ◫ ◫ ▯ ▯ ◫ ▯ ▯ ◫ ▯ ◫ ◫ * ▯ ◫ ◫ ▯ ◫ ▯ ▯ ▯ ◫ ◫ ▯ * ◫ ◫ ◫ ▯ ▯ ▯ ◫ ▯ ◫ ▯ ◫ * ▯ ▯ ▯ ◫ ◫ ◫ ▯ ▯ ◫ ◫ ▯ * ◫ ▯ ▯ ◫ ▯ ▯ ◫ ◫ ▯ ▯ ▯ * ▯ ◫ ▯ ◫ ◫ ◫ ◫ ▯ ◫ ◫ ◫ * ◫ ◫ ▯ ◫ ◫ ◫ ◫ ◫ ▯ ◫ ◫ * ◫ ◫ ▯ ▯ ▯ ▯ ▯ ◫ ▯ ▯ ◫ * ◫ ▯ ▯ ▯ ▯ ▯ ◫ ▯ ▯ ▯ ▯ * ▯ ▯ ◫ ▯ ◫ ▯ ◫ ◫ ▯ ◫ ▯ * ▯ ◫ ◫ ▯ ▯ ◫ ◫ ◫ ▯ ◫ ◫ * ◫ ◫ ◫ ▯ ◫ ◫ ▯ ▯ ▯ ◫ ▯ * ▯ ◫ ▯ ▯ ▯ ◫ ◫ ▯ ▯ ◫ ◫ * ▯ ▯ ▯ ▯ ▯ ◫ ▯ ◫ ▯ ◫ ▯ * ▯ ▯ ▯ ◫ ▯ ◫ ▯ ▯ ◫ ▯ ▯ * ▯ ◫ ▯ ◫ ▯ ◫ ◫ ▯ ◫ ▯ ◫ * ◫ ◫ ▯ ◫ ▯ ▯ ▯ ▯ ◫ ◫ ▯ ▽ ▯'
ring: 11
symbols:
  '0': '▯'
  '1': '◫'
universal:  # how to read the result from the row
  layout: folded
cards:  # state, active shape, new state, new shape, direction
  - 1 ▯ 1 v left
  - 1 ◫ 1 x left
  - 1 v 1 v left
  - 1 x 1 x left
  - 1 * 1 * left
  - 1 ▽ 2 ▽ right

  - 2 ▯ 2 ▯ right
  - 2 ◫ 2 ◫ right
  - 2 v 3 ▯ right
  - 2 x 4 ◫ right
  - 2 * 7 * right
  - 2 ▽ 2 ▽ right

  - 3 ▯ 5 v left
  - 3 ◫ 6 x right
  - 3 v 3 v right
  - 3 x 3 x right
  - 3 * 3 * right
  - 3 ▽ 3 ▽ right

  - 4 ▯ 6 v right
  - 4 ◫ 5 x left
  - 4 v 4 v right
  - 4 x 4 x right
  - 4 * 4 * right
  - 4 ▽ 4 ▽ right

  - 5 ▯ 5 ▯ left
  - 5 ◫ 5 ◫ left
  - 5 v 5 v left
  - 5 x 5 x left
  - 5 * 5 * left
  - 5 ▽ 2 ▽ right

  - 6 ▯ 6 ▯ right
  - 6 ◫ 6 ◫ right
  - 6 v 6 v right
  - 6 x 6 x right
  - 6 * 1 * left
  - 6 ▽ 0 ▽ right

  - 7 ▯ 8 v left
  - 7 ◫ 9 x left
  - 7 v 7 v right
  - 7 x 7 x right
  - 7 * 7 * right
  - 7 ▽ 7 ▽ right

  - 8 ▯ 8 ▯ left
  - 8 ◫ 8 ◫ left
  - 8 v 8 v left
  - 8 x 8 x left
  - 8 * 8 * left
  - 8 ▽ 10 ▽ right

  - 9 ▯ 9 ▯ left
  - 9 ◫ 9 ◫ left
  - 9 v 9 v left
  - 9 x 9 x left
  - 9 * 9 * left
  - 9 ▽ 11 ▽ right

  - 10 ▯ 12 v right
  - 10 ◫ 12 v right
  - 10 v 10 v right
  - 10 x 10 x right
  - 10 * 13 * left
  - 10 ▽ 10 ▽ right

  - 11 ▯ 12 x right
  - 11 ◫ 12 x right
  - 11 v 11 v right
  - 11 x 11 x right
  - 11 * 14 * left
  - 11 ▽ 11 ▽ right

  - 12 ▯ 12 ▯ right
  - 12 ◫ 12 ◫ right
  - 12 v 12 v right
  - 12 x 12 x right
  - 12 * 7 * right
  - 12 ▽ 12 ▽ right

  - 13 ▯ 13 ▯ left
  - 13 ◫ 13 ◫ left
  - 13 v 13 v left
  - 13 x 13 x left
  - 13 * 15 v right
  - 13 ▽ 13 ▽ left

  - 14 ▯ 14 ▯ left
  - 14 ◫ 14 ◫ left
  - 14 v 14 v left
  - 14 x 14 x left
  - 14 * 15 x right
  - 14 ▽ 14 ▽ left

  - 15 ▯ 15 ▯ right
  - 15 ◫ 15 ◫ right
  - 15 v 15 ▯ right
  - 15 x 15 ◫ right
  - 15 * 16 * right
  - 15 ▽ 15 ▽ right

  - 16 ▯ 17 ▯ left
  - 16 ◫ 17 ◫ left
  - 16 v 16 v right
  - 16 x 16 x right
  - 16 * 16 * right
  - 16 ▽ 16 ▽ right

  - 17 ▯ 18 * left
  - 17 ◫ 19 * left
  - 17 v 17 ▯ left
  - 17 x 17 ◫ left
  - 17 * 17 * left
  - 17 ▽ 17 ▽ left

  - 18 ▯ 18 ▯ left
  - 18 ◫ 18 ◫ left
  - 18 v 20 ▯ left
  - 18 x 21 ▯ right
  - 18 * 18 * left
  - 18 ▽ 18 ▽ left

  - 19 ▯ 19 ▯ left
  - 19 ◫ 19 ◫ left
  - 19 v 20 ◫ left
  - 19 x 21 ◫ right
  - 19 * 19 * left
  - 19 ▽ 19 ▽ left

  - 20 ▯ 22 * right
  - 20 ◫ 23 * right
  - 20 v 20 v left
  - 20 x 20 x left
  - 20 * 20 * left
  - 20 ▽ 20 ▽ left

  - 21 ▯ 22 * right
  - 21 ◫ 23 * right
  - 21 v 21 v right
  - 21 x 21 x right
  - 21 * 21 * right
  - 21 ▽ 21 ▽ right

  - 22 ▯ 22 ▯ right
  - 22 ◫ 22 ◫ right
  - 22 v 22 v right
  - 22 x 22 x right
  - 22 * 1 v left
  - 22 ▽ 22 ▽ right

  - 23 ▯ 23 ▯ right
  - 23 ◫ 23 ◫ right
  - 23 v 23 v right
  - 23 x 23 x right
  - 23 * 1 x left
  - 23 ▽ 23 ▽ right
outcomes:  # by halting card
  6 ▽: 'halt'
stack_names:
  1: 'mark-back'
  2: 'take-bit'
  3: 'compare-0'
  4: 'compare-1'
  5: 'agreed'
  6: 'pass-quintuple'
  7: 'fetch'
  8: 'carry-0'
  9: 'carry-1'
  10: 'drop-0'
  11: 'drop-1'
  12: 'return'
  13: 'signal-left'
  14: 'signal-right'
  15: 'clear-condition'
  16: 'find-last-mark'
  17: 'clear-quintuples'
  18: 'write-0'
  19: 'write-1'
  20: 'read-left'
  21: 'read-right'
  22: 'report-0'
  23: 'report-1'
checksum: 'd2de058767f6'  # lets mubc see an edit, and not write over it
