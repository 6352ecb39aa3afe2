import tests from '../../playwright.config.js';

const benchmarks = {
  ...tests,
  testDir: '.',
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 600_000,
};

export default benchmarks;
