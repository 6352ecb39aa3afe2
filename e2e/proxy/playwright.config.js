import tests from '../../playwright.config.js';

const { launchOptions } = tests.use;

const behindProxy = {
  ...tests,
  testDir: '.',
  testIgnore: [],
  timeout: 240_000,
  use: {
    ...tests.use,
    // A flag, since the context's option does not reach the shared worker that holds the streams.
    launchOptions: {
      ...launchOptions,
      args: [...launchOptions.args, '--ignore-certificate-errors'],
    },
  },
};

export default behindProxy;
