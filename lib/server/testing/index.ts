export { TEST_POSTGRES, useSqliteDatabase, useTestDatabase } from './database';
export { makeGm, signedIn, type TestGm } from './gm';
export { callRoute, requestAs } from './request';
