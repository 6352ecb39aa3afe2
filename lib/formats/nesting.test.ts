import { describe, expect, test } from 'vitest';
import * as folder from './campaign-folder/parse-file';
import * as dropped from './import/parse-data';

const brackets = (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`;
const dashes = (depth) => `${'- '.repeat(depth)}1`;
const indents = (depth) => Array.from({ length: depth }, (_, n) => `${' '.repeat(n)}a:`).join('\n');

describe.each([
  ['a dropped file', dropped.parseJson, dropped.parseYaml],
  [
    "a campaign's file",
    (text) => folder.parseJson('f', text),
    (text) => folder.parseYaml('f', text),
  ],
])('%s', (_, parseJson, parseYaml) => {
  test.each([
    ['JSON', parseJson, brackets],
    ['YAML brackets', parseYaml, brackets],
    ['YAML lists', parseYaml, dashes],
    ['YAML fields', parseYaml, indents],
  ])('can nest %s 64 deep and no more', (_, parse, textOf) => {
    expect(() => parse(textOf(64))).not.toThrow();
    // The larger is past what a parser's own stack can hold.
    for (const depth of [65, textOf === indents ? 1900 : 400_000]) {
      expect(() => parse(textOf(depth))).toThrow(/nested (over|more than) 64 deep/);
    }
  });
});
