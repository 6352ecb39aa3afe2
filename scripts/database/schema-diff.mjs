import { readFileSync } from 'node:fs';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { inRoot } from '../set-up/paths.mjs';
import { schemaFor } from '../set-up/prisma-schema.mjs';

/** `prisma migrate` needs a native engine that it downloads. The WASM one comes from npm. */
function loadEngine() {
  const file = inRoot('node_modules', '@prisma', 'schema-engine-wasm', 'schema_engine_bg.wasm');
  const compiled = new WebAssembly.Module(readFileSync(file));
  const { exports } = new WebAssembly.Instance(compiled, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(exports);
  exports.__wbindgen_start?.();
}

loadEngine();

/** The SQL that would make this database match the model, or null if it matches already. */
export async function sqlToMatchModel(dialect, adapter) {
  const content = schemaFor(dialect);
  const files = [{ path: 'schema.prisma', content }];
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', content]] },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
