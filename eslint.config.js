import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { ruleSetIds } from './scripts/set-up/rule-set-ids.mjs';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const PURE = 'lib/{dice,engine,rulesets,prep,places,screen,formats}/**';

const TIME_IS_HANDED_IN = 'Pure code is handed the time.';
const DICE_ARE_HANDED_IN = 'Pure code is handed its dice and its ids.';
const NOT_ON_PLAIN_HTTP = 'Browsers offer this only on https and localhost, not on a LAN address.';

const COMPARISON = ':matches(BinaryExpression[operator=/^[!=]==?$/], SwitchStatement, SwitchCase)';
const RULE_SET_ID = `:matches(${[
  'Identifier[name="ruleSet"]',
  'MemberExpression[property.name="ruleSet"]',
  'MemberExpression[object.name="rules"][property.name="id"]',
  `Literal[value=/^(${ruleSetIds().join('|')})$/]`,
].join(', ')})`;

const NO_SPECIAL_CASES = {
  selector: `${COMPARISON} > ${RULE_SET_ID}`,
  message:
    "Only the registries tell rule sets apart. Add what is needed to the rule set's contract.",
};

export default defineConfig(
  globalIgnores([
    '.next',
    'dist',
    'generated',
    'test-results',
    'playwright-report',
    'next-env.d.ts',
  ]),
  // React's rules compile every function, which is most of the time that ESLint takes.
  { files: ['app/**', 'components/**', 'lib/client/**'], ignores: TESTS, extends: [next] },
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      // Images are sized as they are uploaded, and Next's optimiser cannot fetch private ones.
      '@next/next/no-img-element': 'off',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', NO_SPECIAL_CASES],
    },
  },
  {
    files: [PURE],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: TIME_IS_HANDED_IN },
        { object: 'Math', property: 'random', message: DICE_ARE_HANDED_IN },
      ],
      'no-restricted-syntax': [
        'error',
        NO_SPECIAL_CASES,
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: TIME_IS_HANDED_IN,
        },
      ],
      'no-restricted-globals': [
        'error',
        { name: 'crypto', message: DICE_ARE_HANDED_IN },
        { name: 'performance', message: TIME_IS_HANDED_IN },
        ...['process', 'fetch', 'window', 'localStorage'].map((name) => ({
          name,
          message: 'Pure code does no I/O.',
        })),
      ],
    },
  },
  {
    files: ['components/**', 'lib/client/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'crypto', property: 'randomUUID', message: NOT_ON_PLAIN_HTTP },
        { object: 'crypto', property: 'subtle', message: NOT_ON_PLAIN_HTTP },
      ],
    },
  },
  { files: ['lib/rulesets/registry.ts'], rules: { 'no-restricted-syntax': 'off' } },
);
