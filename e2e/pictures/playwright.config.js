import tests from '../../playwright.config.js';

const pictures = { ...tests, testDir: '.', testMatch: 'take-pictures.ts' };

export default pictures;
