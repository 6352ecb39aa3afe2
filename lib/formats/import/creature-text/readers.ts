import type { TextReader } from '../reading';
import { readBlocks } from './block/read-blocks';
import { readFantasyStatblocks, readFrontMatter } from './obsidian/read-notes';
import { readStatLines } from './old-school/read-stat-lines';

const HOMEBREWERY = /\{\{monster|^___ *\n> ?#/im;

export const CREATURE_TEXT_READERS: readonly TextReader[] = [
  { format: 'Fantasy Statblocks', read: readFantasyStatblocks },
  // One reader takes every stat block, however it is marked up. These two differ only in name.
  {
    format: 'Homebrewery or GM Binder',
    read: (source, claimed) => (HOMEBREWERY.test(source.text) ? readBlocks(source, claimed) : {}),
  },
  {
    format: 'Stat block',
    read: (source, claimed) => (HOMEBREWERY.test(source.text) ? {} : readBlocks(source, claimed)),
  },
  { format: 'Old-school stat line', read: readStatLines },
  { format: 'Stat block in front matter', read: readFrontMatter },
];
