format: mub-deck/1
name: 'palindrome'
scope: listed-inputs
inputs:
  - 'abba'
inputs_given: 'yes'  # they were given when compiling, in place of the source's own
row: '◫ v v ◫'
ring: 1
symbols:
  '_': '▯'
  'a': '◫'
  'b': 'v'
cards:  # state, active shape, new state, new shape, direction
  - 1 ▯ 0 ▯ left
  - 1 ◫ 2 ▯ right
  - 1 v 2 ▯ right
  - 1 x 0 x left
  - 1 * 0 * left
  - 1 ▽ 0 ▽ left

  - 2 ▯ 3 ▯ left
  - 2 ◫ 2 ◫ right
  - 2 v 2 v right
  - 2 x 0 x left
  - 2 * 0 * left
  - 2 ▽ 0 ▽ left

  - 3 ▯ 0 ▯ left
  - 3 ◫ 4 ▯ left
  - 3 v 4 ▯ left
  - 3 x 0 x left
  - 3 * 0 * left
  - 3 ▽ 0 ▽ left

  - 4 ▯ 1 ▯ right
  - 4 ◫ 0 ◫ left
  - 4 v 4 v left
  - 4 x 0 x left
  - 4 * 0 * left
  - 4 ▽ 0 ▽ left
outcomes:  # by halting card
  1 ▯: 'yes'
  1 x: 'mistake'
  1 *: 'mistake'
  1 ▽: 'mistake'
  2 x: 'mistake'
  2 *: 'mistake'
  2 ▽: 'mistake'
  3 ▯: 'mistake'
  3 x: 'mistake'
  3 *: 'mistake'
  3 ▽: 'mistake'
  4 ◫: 'mistake'
  4 x: 'mistake'
  4 *: 'mistake'
  4 ▽: 'mistake'
stack_names:
  1: 'take'
  2: 'carry(a) + carry(b)'
  3: 'check(a) + check(b)'
  4: 'rewind(take)'
activities:
  1: 'pluck'
  2: 'carry something heavy'
  3: 'peer'
  4: 'walk backwards'
checksum: '3b6a14ecc803'  # lets mubc see an edit, and not write over it
