import { readFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder, nameWithin } from './files';
import { needlessDependencies, undeclaredImports } from './imports';
import { NOTICES_FILE } from './notices';

const UNWANTED = {
  'a test': /\.(test|spec)\.\w+$|(^|\/)(testing|e2e)\//,
  'a cache': /(^|\/)(route-)?cache\/|\.tsbuildinfo$/,
  'a source map': /\.map$/,
  'a trace': /\.nft\.json$|(^|\/)trace(-build)?$/,
  'a setting of this computer': /(^|\/)\.(env|npmrc)/,
};

const NOTICES: Record<string, string[]> = {
  LICENSE: ['Permission is hereby granted'],
  'README.md': ['## Licence and credits', 'System Reference Document 5.1', 'Creative Commons'],
  [NOTICES_FILE]: ['SIL OPEN FONT LICENSE', '\ndnd5-srd ', '\nreact ', '\n@tiptap/core '],
};

/**
 * What is wrong with the files of an installed copy, one sentence each.
 * @param privateWords Paths and hosts of the computer that packed it.
 */
export function problemsWithFiles(root: string, privateWords: string[]): string[] {
  const files = new Map(
    filesUnder(root)
      .map((file) => nameWithin(root, file))
      .filter((name) => !name.startsWith('node_modules/'))
      .map((name) => [name, readFileSync(path.join(root, name))]),
  );
  const strays = [...files].flatMap(([name, bytes]) => [
    ...Object.entries(UNWANTED)
      .filter(([, pattern]) => pattern.test(name))
      .map(([kind]) => `${name} is ${kind}.`),
    ...privateWords.filter((word) => bytes.includes(word)).map((word) => `${name} names ${word}.`),
  ]);
  const missingNotices = Object.entries(NOTICES).flatMap(([name, phrases]) =>
    phrases
      .filter((phrase) => !files.get(name)?.includes(phrase))
      .map((phrase) => `${name} lacks "${phrase.trim()}".`),
  );
  return [...strays, ...missingNotices];
}

export function problemsWithContents(root: string, privateWords: string[]): string[] {
  return [
    ...problemsWithFiles(root, privateWords),
    ...undeclaredImports(root),
    ...needlessDependencies(root),
  ];
}
