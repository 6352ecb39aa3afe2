import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { runScript, runTool } from './child.mjs';
import { inRoot, ROOT } from './paths.mjs';
import { DIALECTS, schemaFor } from './prisma-schema.mjs';

/** The samples are read as the app runs. The rest of the content is built into it. */
const CONTENT = readdirSync(inRoot('content'))
  .filter((name) => name !== 'samples' && !name.startsWith('.'))
  .sort()
  .map((name) => `content/${name}`);

export const prismaClient = {
  name: 'prisma',
  doing: 'Generating the database clients',
  inputs: ['package-lock.json', 'prisma/model.prisma', 'scripts/set-up/prisma-schema.mjs'],
  output: 'generated/prisma/sqlite/client.ts',
  work() {
    mkdirSync(inRoot('generated', 'prisma'), { recursive: true });
    // Generating never runs the native schema engine, but Prisma downloads one unless told of one.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    for (const dialect of DIALECTS) {
      const schema = inRoot('generated', 'prisma', `${dialect}.prisma`);
      writeFileSync(schema, schemaFor(dialect));
      runTool('prisma', ['generate', '--schema', schema], { quiet: true, env });
    }
  },
};

export const library = {
  name: 'library',
  doing: 'Converting the bestiary',
  inputs: [
    'package-lock.json',
    'scripts/build-library.ts',
    'scripts/library',
    'lib/rulesets',
    'lib/engine',
    'lib/dice',
    'lib/formats/built-in-library.ts',
    ...CONTENT,
  ],
  output: 'generated/library',
  work: () => runScript('scripts/build-library.ts', [], { quiet: true }),
};

export const commandLine = {
  name: 'command-line',
  doing: 'Building the command line',
  inputs: [
    'package.json',
    ...prismaClient.inputs,
    library.output,
    ...CONTENT,
    'lib',
    'scripts/set-up/steps.mjs',
  ],
  output: 'dist/main.js',
  async work() {
    const { build } = await import('esbuild');
    const { dependencies } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
    rmSync(inRoot('dist'), { recursive: true, force: true });
    await build({
      absWorkingDir: ROOT,
      entryPoints: ['lib/cli/main.ts'],
      outdir: 'dist',
      bundle: true,
      // Each subcommand is a chunk of its own, so that rolling dice never loads the database.
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      // Any other library is built in. Zod is a hundred files, and each one slows the launch.
      external: Object.keys(dependencies),
      logLevel: 'silent',
    });
  },
};

export const webApp = {
  name: 'web-app',
  doing: 'Building the app, which takes a minute or so',
  inputs: [
    ...prismaClient.inputs,
    library.output,
    'app',
    'components',
    ...CONTENT,
    'lib',
    'next.config.js',
    'postcss.config.js',
    'tsconfig.json',
  ],
  output: '.next/BUILD_ID',
  work: () =>
    runTool('next', ['build'], {
      label: 'The build',
      quiet: true,
      env: { NODE_ENV: 'production' },
    }),
};
