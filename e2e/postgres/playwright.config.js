import tests from '../../playwright.config.js';

const onPostgres = { ...tests, testDir: '.', testIgnore: [], timeout: 180_000 };

export default onPostgres;
