import { readFileSync } from 'node:fs';
import { inRoot } from './paths.mjs';

const SQLITE_HEADER = `datasource db {
  provider = "sqlite"
}

generator client {
  provider            = "prisma-client"
  output              = "./sqlite"
  moduleFormat        = "esm"
  importFileExtension = ""
}
`;

/** The data model names no database. This is the whole schema for SQLite. */
export function sqliteSchema() {
  return `${SQLITE_HEADER}\n${readFileSync(inRoot('prisma', 'model.prisma'), 'utf8')}`;
}
