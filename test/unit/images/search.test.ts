import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { PathSearch } from '../../../src/images/finding/search';

const searchIn = (...paths: string[]) => new PathSearch(paths, (path) => path);
const all = () => true;

describe('searching the images', () => {
  it('lists them by folder and name while nothing is typed', () => {
    assert.deepEqual(searchIn('a/b/c.png', 'a/Z.png', 'z.png', 'a/d.png').find('', 9, all), [
      'z.png',
      'a/d.png',
      'a/Z.png',
      'a/b/c.png',
    ]);
  });

  it('ranks the start of a name, a name, a folder and scattered letters in that order', () => {
    const search = searchIn('a/coast.png', 'b/dog.png', 'cats/1.png', 'd/my-cat.png', 'e/Cat.png');
    assert.deepEqual(search.find(' CAT', 9, all), [
      'e/Cat.png',
      'd/my-cat.png',
      'cats/1.png',
      'a/coast.png',
    ]);
    assert.deepEqual(search.find('cats 1', 9, all), ['cats/1.png']);
  });

  it('asks about no more files than it needs', () => {
    const asked: string[] = [];
    const accept = (path: string) => asked.push(path) && path !== 'b';
    assert.deepEqual(
      searchIn('a', 'b', 'c', 'd').find('', 2, (path) => Boolean(accept(path))),
      ['a', 'c'],
    );
    assert.deepEqual(asked, ['a', 'b', 'c']);
  });
});
