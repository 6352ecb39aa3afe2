// What "zod" means in the browser and its workers: see next.config.js.
import { config } from 'zod/v4/core';
import { plainLimit } from '@/lib/formats/plain-limits';

config({
  // As it makes its first schema zod tries `new Function`, which the content security policy
  // refuses and reports.
  jitless: true,
  // Here a fault is read by a GM, beside the field.
  customError: plainLimit,
});

export * from 'zod/v4';
