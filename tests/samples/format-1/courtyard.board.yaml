# A floor for glyphmachine. Positions are across and down, in any unit; they only place the picture.
format: glyph-board/1
name: courtyard
glyphs:
  maize: [0, 0]
  ant: [2, 0]
  throne: [4, 0]
  eye: [6, 0]
  shell: [1, 1.7]
  fish: [3, 1.7]
  awl: [5, 1.7]
contiguous:
  - [maize, ant]
  - [ant, throne]
  - [throne, eye]
  - [shell, fish]
  - [fish, awl]
  - [maize, shell]
  - [ant, fish]
  - [eye, awl]
