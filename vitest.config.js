import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const ROOT = fileURLToPath(new URL('.', import.meta.url));
const FOLDERS = ['app', 'components', 'lib', 'scripts'];
const ONLY_ON_POSTGRES = '**/*.postgres.test.ts';

function testsOnEitherDatabase() {
  return FOLDERS.flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true })
      .filter((name) => name.endsWith('.test.ts'))
      .map((name) => `${folder}/${name}`)
      .filter((file) => readFileSync(ROOT + file, 'utf8').includes('useTestDatabase()')),
  );
}

// `npm run test:postgres` names its throwaway server here, and has no use for the other tests.
const files = process.env.TABLEWRIGHT_TEST_POSTGRES
  ? { include: [`lib/${ONLY_ON_POSTGRES}`, ...testsOnEitherDatabase()] }
  : { include: [`{${FOLDERS}}/**/*.test.ts`], exclude: [ONLY_ON_POSTGRES, '**/node_modules/**'] };

export default defineConfig({
  resolve: { alias: { '@': ROOT } },
  test: { ...files, testTimeout: 30_000, hookTimeout: 30_000 },
});
