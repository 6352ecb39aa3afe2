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

/** These keep no state between tests, so they can share one load of the rules. */
const PURE = [
  'lib/{dice,engine,rulesets,prep,places,screen,formats}/**/*.test.ts',
  'scripts/{balance,library}/**/*.test.ts',
  'components/**/*.test.ts',
];

const projects = [
  { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
  {
    extends: true,
    test: {
      name: 'apart',
      include: [`{${FOLDERS}}/**/*.test.ts`],
      exclude: [...PURE, ONLY_ON_POSTGRES, '**/node_modules/**'],
    },
  },
];

// `npm run test:postgres` names its throwaway server here, and has no use for the other tests.
const files = process.env.TABLEWRIGHT_TEST_POSTGRES
  ? { include: [`lib/${ONLY_ON_POSTGRES}`, ...testsOnEitherDatabase()] }
  : { projects };

export default defineConfig({
  resolve: { alias: { '@': ROOT } },
  // Vitest would leave one core idle, which on two is half of them.
  test: { ...files, maxWorkers: '100%', testTimeout: 30_000, hookTimeout: 30_000 },
});
