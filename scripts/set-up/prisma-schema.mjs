import { readFileSync } from 'node:fs';
import { inRoot } from './paths.mjs';

const PROVIDERS = { sqlite: 'sqlite', postgres: 'postgresql' };

export const DIALECTS = Object.keys(PROVIDERS);

/** The data model names no database. This is the whole schema for one of them. */
export function schemaFor(dialect) {
  return `datasource db {
  provider = "${PROVIDERS[dialect]}"
}

generator client {
  provider            = "prisma-client"
  output              = "./${dialect}"
  moduleFormat        = "esm"
  importFileExtension = ""
  compilerBuild       = "small"
}

${readFileSync(inRoot('prisma', 'model.prisma'), 'utf8')}`;
}
