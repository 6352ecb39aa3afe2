export { expect } from '@playwright/test';
export { createInvitation, expectHome, FIRST_GM, join, signUp, trySignIn } from './accounts';
export type { App } from './app';
export { expectNoAxeFindings } from './axe';
export { test } from './fixtures';
export * from './table';
export { call, command } from './api';
export { openLair } from './lair';
export { openOddwater } from './oddwater';
