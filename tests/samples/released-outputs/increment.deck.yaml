format: mub-deck/1
name: 'increment'
scope: every-tape
inputs:
  - '10111'
  - '1011'
  - '111'
row: '◫ v ◫ ◫ ◫'
ring: 1
symbols:
  '_': '▯'
  '0': 'v'
  '1': '◫'
cards:  # state, active shape, new state, new shape, direction
  - 1 ▯ 2 ▯ left
  - 1 ◫ 1 ◫ right
  - 1 v 1 v right
  - 1 x 0 x left
  - 1 * 0 * left
  - 1 ▽ 0 ▽ left

  - 2 ▯ 0 ◫ left
  - 2 ◫ 2 v left
  - 2 v 0 ◫ left
  - 2 x 0 x left
  - 2 * 0 * left
  - 2 ▽ 0 ▽ left
outcomes:  # by halting card
  1 x: 'mistake'
  1 *: 'mistake'
  1 ▽: 'mistake'
  2 ▯: 'done'
  2 v: 'done'
  2 x: 'mistake'
  2 *: 'mistake'
  2 ▽: 'mistake'
stack_names:
  1: 'seek'
  2: 'carry'
checksum: 'f85c3564484f'  # lets mubc see an edit, and not write over it
