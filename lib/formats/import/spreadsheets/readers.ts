import type { TextReader } from '../reading';
import { readCreatureLists } from './creature-list';
import { readParty } from './party';
import { readSheetTables } from './sheet-tables';
import { refuseUnknownSheet } from './unknown-sheet';

export const SPREADSHEET_READERS: readonly TextReader[] = [
  { format: 'List of creatures', read: readCreatureLists },
  { format: 'Party spreadsheet', read: readParty },
  { format: 'Table spreadsheet', read: readSheetTables },
  { format: 'Spreadsheet', read: refuseUnknownSheet },
];
