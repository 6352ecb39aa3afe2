const PURE = '^lib/(dice|engine|rulesets|prep|places|screen|formats)/';
const RULE_SET = '^lib/rulesets/[^/]+/';

function packages(names) {
  return `(^|/)node_modules/(${names})/`;
}

const FRAMEWORKS = packages('next|next-auth|react|react-dom|@tanstack/[^/]+');
const PRISMA = [packages('@prisma|@libsql|libsql|pg'), '^generated/prisma/'];

function forbid(name, comment, from, to) {
  return { name, comment, severity: 'error', from, to };
}

const layers = [
  forbid(
    'pure-imports-pure',
    'Pure code imports only other pure code.',
    { path: PURE },
    { path: '^(app|components|lib|scripts|bin)/', pathNot: PURE },
  ),
  forbid(
    'pure-has-no-io',
    "Pure code runs in the browser too, so it uses none of Node's modules.",
    { path: PURE },
    { dependencyTypes: ['core'] },
  ),
  forbid(
    'pure-has-no-framework',
    'Pure code knows nothing of React or Next.',
    { path: PURE },
    { path: FRAMEWORKS },
  ),
  forbid(
    'dice-know-no-games',
    'Dice know nothing of games.',
    { path: '^lib/dice/' },
    { path: '^lib/', pathNot: '^lib/dice/' },
  ),
  forbid(
    'client-imports-pure',
    'Imports run app -> components -> client -> pure.',
    { path: '^lib/client/' },
    { path: '^(app|components|lib/server|lib/cli|scripts)/' },
  ),
  forbid(
    'components-stay-in-the-browser',
    'Imports run app -> components -> client -> pure.',
    { path: '^components/' },
    { path: '^(app|lib/server|lib/cli|scripts)/' },
  ),
  forbid(
    'server-imports-pure',
    'Imports run app, cli -> server -> pure.',
    { path: '^lib/server/' },
    { path: '^(app|components|lib/client|lib/cli|scripts)/' },
  ),
  forbid(
    'server-has-no-next',
    'The command line runs server code without Next.',
    { path: '^lib/server/' },
    { path: packages('next|react|react-dom') },
  ),
  forbid(
    'cli-imports-server',
    'Imports run app, cli -> server -> pure.',
    { path: '^lib/cli/' },
    { path: '^(app|components|lib/client|scripts)/' },
  ),
  forbid(
    'app-is-not-a-cli',
    'The app and the command line meet only in lib/server.',
    { path: '^app/' },
    { path: '^(lib/cli|scripts)/' },
  ),
];

const database = [
  forbid(
    'only-server-has-prisma',
    'lib/server is the only owner of the database.',
    { path: '^(app|components|lib)/', pathNot: '^lib/server/' },
    { path: PRISMA },
  ),
  forbid(
    'routes-call-operations',
    'A route parses, authorises, calls one operation and responds.',
    { path: '^app/' },
    { path: '^lib/server/database/database[.]ts$', dependencyTypesNot: ['type-only'] },
  ),
  forbid(
    'quick-commands-have-no-prisma',
    'These subcommands start quickly because they never load the database.',
    { path: '^lib/cli/(roll|bestiary|check|convert)[.]ts$' },
    { path: PRISMA, reachable: true },
  ),
];

const ruleSets = [
  forbid(
    'engine-knows-no-rule-set',
    'The engine is handed its rule set.',
    { path: '^lib/engine/' },
    { path: '^lib/rulesets/' },
  ),
  forbid(
    'rule-sets-stand-alone',
    'A rule set, with its panels, imports no other.',
    { path: '^(?:lib|components)/rulesets/([^/]+)/' },
    { path: '^(lib|components)/rulesets/[^/]+/', pathNot: '^(lib|components)/rulesets/$1/' },
  ),
  forbid(
    'rules-through-the-registry',
    'Rules are reached through lib/rulesets/registry.ts.',
    {
      pathNot: [
        '^(lib|components)/rulesets/[^/]+/',
        '^lib/rulesets/registry[.]ts$',
        '^lib/cli/(bestiary|stat-block-text)[.]ts$',
        '^scripts/',
      ],
    },
    { path: RULE_SET },
  ),
  forbid(
    'panels-through-the-registry',
    "A rule set's panels are reached through components/rulesets/registry.",
    { pathNot: ['^components/rulesets/[^/]+/', '^components/rulesets/registry[.]tsx?$'] },
    { path: '^components/rulesets/[^/]+/' },
  ),
];

const screen = [
  forbid(
    'screen-sees-only-the-public-view',
    "The players' screen cannot leak what it cannot import.",
    { path: '^components/screen/' },
    {
      path: '^(app|components|lib|generated)/',
      pathNot: [
        '^components/(screen|ui)/',
        '^lib/screen/public-view[.]ts$',
        '^lib/client/use-screen-view[.]ts$',
      ],
    },
  ),
];

const everywhere = [
  forbid(
    'no-cycles',
    'Only types may refer to each other in a circle.',
    {},
    { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  ),
  forbid(
    'no-missing-imports',
    'An import that does not resolve would slip past every other rule.',
    {},
    { couldNotResolve: true },
  ),
  forbid('source-imports-no-tests', 'Test helpers are for tests.', {}, { path: '/testing/' }),
];

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [...layers, ...database, ...ruleSets, ...screen, ...everywhere],
  options: {
    exclude: { path: ['[.]test[.]ts$', '^([.][.]/)?dist/'] },
    doNotFollow: { path: ['node_modules', '^generated/', '/testing/'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
