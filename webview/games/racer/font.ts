/** Seven rows to a glyph, from the top. Only what the end of a race spells. */
const GLYPHS: Readonly<Record<string, string>> = {
  G: '.### #... #... #.## #..# #..# .###',
  A: '.##. #..# #..# #..# #### #..# #..#',
  M: '#...# ##.## #.#.# #.#.# #...# #...# #...#',
  E: '#### #... #... ###. #... #... ####',
  O: '.##. #..# #..# #..# #..# #..# .##.',
  V: '#...# #...# #...# #...# .#.#. .#.#. ..#..',
  R: '###. #..# #..# ###. #.#. #..# #..#',
  '!': '# # # # # . #',
  ' ': '.. .. .. .. .. .. ..',
  0: '.##. #..# #.## ##.# #..# #..# .##.',
  1: '.#. ##. .#. .#. .#. .#. ###',
  2: '.##. #..# ...# ..#. .#.. #... ####',
  3: '###. ...# ...# .##. ...# ...# ###.',
  4: '#..# #..# #..# #### ...# ...# ...#',
  5: '#### #... ###. ...# ...# #..# .##.',
  6: '.##. #... #... ###. #..# #..# .##.',
  7: '#### ...# ...# ..#. .#.. .#.. .#..',
  8: '.##. #..# #..# .##. #..# #..# .##.',
  9: '.##. #..# #..# .### ...# ...# .##.',
};

/** The text as columns of dots, each from the top, with a dark column after every glyph. */
export function typeset(text: string): boolean[][] {
  return Array.from(text).flatMap((character) => {
    const rows = GLYPHS[character]?.split(' ') ?? [];
    const width = rows[0]?.length ?? 0;
    return Array.from({ length: width + 1 }, (_, x) => rows.map((row) => row[x] === '#'));
  });
}
