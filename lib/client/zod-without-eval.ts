// What "zod" means in the browser and its workers: see next.config.js. As it makes its first schema
// zod tries `new Function`, which the content security policy refuses and reports.
import { config } from 'zod/v4/core';

config({ jitless: true });

export * from 'zod/v4';
