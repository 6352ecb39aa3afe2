import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const ROOT = fileURLToPath(new URL('.', import.meta.url));
const FOLDERS = ['app', 'components', 'lib', 'scripts'];
const ONLY_ON_POSTGRES = '**/*.postgres.test.ts';

function testsThatHold(text) {
  return FOLDERS.flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true })
      .filter((name) => name.endsWith('.test.ts'))
      .map((name) => `${folder}/${name}`)
      .filter((file) => readFileSync(ROOT + file, 'utf8').includes(text)),
  );
}

const PURE =
  /^(lib\/(dice|engine|rulesets|prep|places|screen|formats)|scripts\/(balance|library))\//;

// Pure tests that mock nothing keep no state, so they can share one load of the rules.
const mocking = testsThatHold('vi.');
const sharing = testsThatHold('').filter((file) => PURE.test(file) && !mocking.includes(file));

const projects = [
  { extends: true, test: { name: 'pure', include: sharing, isolate: false } },
  {
    extends: true,
    test: {
      name: 'apart',
      include: [`{${FOLDERS}}/**/*.test.ts`],
      exclude: [...sharing, ONLY_ON_POSTGRES, '**/node_modules/**'],
    },
  },
];

// `npm run test:postgres` names its throwaway server here, and has no use for the other tests.
const files = process.env.TABLEWRIGHT_TEST_POSTGRES
  ? { include: [`lib/${ONLY_ON_POSTGRES}`, ...testsThatHold('useTestDatabase()')] }
  : { projects };

export default defineConfig({
  resolve: { alias: { '@': ROOT } },
  // Vitest would leave one core idle, which on two is half of them.
  test: { ...files, maxWorkers: '100%', testTimeout: 30_000, hookTimeout: 30_000 },
});
