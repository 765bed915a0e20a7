format: mub-deck/1
name: 'countdown'
scope: every-tape
inputs:
  - '1[2]'
row: 'x ▯ * ▯'
ring: 3
symbols:
  '_': '▯ ▯'
  '0': '◫ v'
  '1': 'x ▯'
  '2': '* ▯'
  '3': '▽ x'
  '4': '◫ *'
  '5': '◫ ▯'
  '6': 'x ◫'
  '7': '* ◫'
  '8': '▽ v'
  '9': 'v x'
cards:  # state, active shape, new state, new shape, direction
  - 1 ▯ 5 ▯ right
  - 1 ◫ 6 ◫ right
  - 1 v 6 ▽ right
  - 1 x 7 ◫ right
  - 1 * 8 x right
  - 1 ▽ 7 * right

  - 2 ▯ 1 ▯ left
  - 2 ◫ 1 ◫ left
  - 2 v 6 x left
  - 2 x 5 ▯ left
  - 2 * 5 x left
  - 2 ▽ 0 ▽ left

  - 3 ▯ 2 ▯ left
  - 3 ◫ 8 ◫ right
  - 3 v 8 v right
  - 3 x 8 x right
  - 3 * 8 * right
  - 3 ▽ 8 ▽ right

  - 4 ▯ 0 ▯ left
  - 4 ◫ 0 ◫ left
  - 4 v 4 ▯ right
  - 4 x 4 ▯ right
  - 4 * 0 * left
  - 4 ▽ 0 ▽ left

  - 5 ▯ 4 ▯ right
  - 5 ◫ 8 ▽ right
  - 5 v 7 ▽ right
  - 5 x 3 ◫ right
  - 5 * 0 * left
  - 5 ▽ 8 * right

  - 6 ▯ 3 * right
  - 6 ◫ 2 v left
  - 6 v 6 x left
  - 6 x 3 v right
  - 6 * 5 x left
  - 6 ▽ 5 * right

  - 7 ▯ 3 v right
  - 7 ◫ 3 ▯ right
  - 7 v 3 ◫ right
  - 7 x 3 ▯ right
  - 7 * 0 * left
  - 7 ▽ 0 ▽ left

  - 8 ▯ 3 ▯ right
  - 8 ◫ 3 ◫ right
  - 8 v 3 v right
  - 8 x 3 x right
  - 8 * 3 * right
  - 8 ▽ 0 ▽ left
outcomes:  # by halting card
  2 ▽: 'mistake'
  4 ▯: 'lift-off'
  4 ◫: 'mistake'
  4 *: 'mistake'
  4 ▽: 'mistake'
  5 *: 'mistake'
  7 *: 'mistake'
  7 ▽: 'mistake'
  8 ▽: 'mistake'
stack_names:
  1: 'subtract'
  2: 'subtract'
  3: 'return'
  4: 'clear'
checksum: '22431e071aa8'  # lets mubc see an edit, and not write over it
