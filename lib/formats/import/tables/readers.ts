import type { DataReader, TextReader } from '../reading';
import { isRollTable, readRollTables } from './foundry-tables';
import { readMarkdownTables } from './markdown-tables';

export const TABLE_DATA_READERS: readonly DataReader[] = [
  { format: 'Foundry RollTable', fits: isRollTable, read: readRollTables },
];

export const TABLE_TEXT_READERS: readonly TextReader[] = [
  { format: 'Markdown tables and lists', read: readMarkdownTables },
];
