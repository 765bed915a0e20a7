format: mub-deck/2
name: 'two-tapes'
scope: listed-inputs
inputs:
  - ['aba', '']
  - ['ab', '']
inputs_given: 'yes'  # they were given when compiling, in place of the source's own
row: '▯ ◫ v ◫ ▯ ▯ x ▯ ▯ ▯'
ring: 2
symbols:
  '_': '▯'
  'a': '◫'
  'b': 'v'
  '•': 'x'
tapes:  # the cells of each, counted from 1, and the mark for its head
  - {first: 1, last: 5, input: 2, mark: '•'}
  - {first: 6, last: 10, input: 7, mark: '•', marked: 7}
cards:  # state, active shape, new state, new shape, direction
  - 1 ▯ 10 ▯ left
  - 1 ◫ 2 ◫ right
  - 1 v 0 v left
  - 1 x 0 x left
  - 1 * 0 * left
  - 1 ▽ 0 ▽ left

  - 2 ▯ 7 x right
  - 2 ◫ 11 x right
  - 2 v 3 x right
  - 2 x 0 x left
  - 2 * 0 * left
  - 2 ▽ 0 ▽ left

  - 3 ▯ 3 ▯ right
  - 3 ◫ 3 ◫ right
  - 3 v 0 v left
  - 3 x 4 ◫ right
  - 3 * 0 * left
  - 3 ▽ 0 ▽ left

  - 4 ▯ 5 v right
  - 4 ◫ 12 ▯ left
  - 4 v 15 v left
  - 4 x 0 x left
  - 4 * 0 * left
  - 4 ▽ 0 ▽ left

  - 5 ▯ 6 x left
  - 5 ◫ 0 ◫ left
  - 5 v 0 v left
  - 5 x 0 x left
  - 5 * 0 * left
  - 5 ▽ 0 ▽ left

  - 6 ▯ 6 ▯ left
  - 6 ◫ 6 ◫ left
  - 6 v 6 v left
  - 6 x 1 v right
  - 6 * 0 * left
  - 6 ▽ 0 ▽ left

  - 7 ▯ 7 ▯ right
  - 7 ◫ 7 ◫ right
  - 7 v 7 v right
  - 7 x 8 ◫ right
  - 7 * 0 * left
  - 7 ▽ 0 ▽ left

  - 8 ▯ 9 x left
  - 8 ◫ 0 ◫ left
  - 8 v 0 v left
  - 8 x 0 x left
  - 8 * 0 * left
  - 8 ▽ 0 ▽ left

  - 9 ▯ 9 ▯ left
  - 9 ◫ 9 ◫ left
  - 9 v 9 v left
  - 9 x 10 ▯ left
  - 9 * 0 * left
  - 9 ▽ 0 ▽ left

  - 10 ▯ 2 ▯ right
  - 10 ◫ 10 ◫ left
  - 10 v 10 v left
  - 10 x 0 ▯ left
  - 10 * 0 * left
  - 10 ▽ 0 ▽ left

  - 11 ▯ 11 ▯ right
  - 11 ◫ 11 ◫ right
  - 11 v 11 v right
  - 11 x 4 ▯ left
  - 11 * 0 * left
  - 11 ▽ 0 ▽ left

  - 12 ▯ 13 x left
  - 12 ◫ 0 ◫ left
  - 12 v 13 x left
  - 12 x 0 x left
  - 12 * 0 * left
  - 12 ▽ 0 ▽ left

  - 13 ▯ 13 ▯ left
  - 13 ◫ 13 ◫ left
  - 13 v 13 v left
  - 13 x 14 ◫ right
  - 13 * 0 * left
  - 13 ▽ 0 ▽ left

  - 14 ▯ 10 ▯ right
  - 14 ◫ 0 ◫ left
  - 14 v 2 v right
  - 14 x 0 x left
  - 14 * 0 * left
  - 14 ▽ 0 ▽ left

  - 15 ▯ 15 ▯ left
  - 15 ◫ 15 ◫ left
  - 15 v 15 v left
  - 15 x 0 ◫ left
  - 15 * 0 * left
  - 15 ▽ 0 ▽ left
outcomes:  # by halting card
  1 v: 'mistake'
  1 x: 'mistake'
  1 *: 'mistake'
  1 ▽: 'mistake'
  2 x: 'mistake'
  2 *: 'mistake'
  2 ▽: 'mistake'
  3 v: 'mistake'
  3 *: 'mistake'
  3 ▽: 'mistake'
  4 x: 'mistake'
  4 *: 'mistake'
  4 ▽: 'mistake'
  5 ◫: 'mistake'
  5 v: 'mistake'
  5 x: 'mistake'
  5 *: 'mistake'
  5 ▽: 'mistake'
  6 *: 'mistake'
  6 ▽: 'mistake'
  7 *: 'mistake'
  7 ▽: 'mistake'
  8 ◫: 'mistake'
  8 v: 'mistake'
  8 x: 'mistake'
  8 *: 'mistake'
  8 ▽: 'mistake'
  9 *: 'mistake'
  9 ▽: 'mistake'
  10 x: 'accept'
  10 *: 'mistake'
  10 ▽: 'mistake'
  11 *: 'mistake'
  11 ▽: 'mistake'
  12 ◫: 'mistake'
  12 x: 'mistake'
  12 *: 'mistake'
  12 ▽: 'mistake'
  13 *: 'mistake'
  13 ▽: 'mistake'
  14 ◫: 'mistake'
  14 x: 'mistake'
  14 *: 'mistake'
  14 ▽: 'mistake'
  15 x: 'reject'
  15 *: 'mistake'
  15 ▽: 'mistake'
stack_names:
  1: 'copy'
  2: 'copy + compare'
  3: 'copy'
  4: 'copy + compare'
  5: 'copy'
  6: 'copy'
  7: 'copy'
  8: 'copy'
  9: 'rewind'
  10: 'rewind + accept'
  11: 'compare'
  12: 'compare'
  13: 'compare'
  14: 'compare'
  15: 'reject'
checksum: '80a45f74cc29'  # lets mubc see an edit, and not write over it
