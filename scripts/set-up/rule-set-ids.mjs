import { readdirSync } from 'node:fs';
import { inRoot } from './paths.mjs';

/**
 * A rule set's id is the name of its folder. This serves what runs before TypeScript can be read.
 * @returns {string[]}
 */
export function ruleSetIds() {
  return readdirSync(inRoot('lib', 'rulesets'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}
