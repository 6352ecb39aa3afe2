import path from 'node:path';

/** What the launcher decides, and the code that Next runs needs to know. */
interface Settings {
  dataFolder: string;
  loginSecret: string;
  listenHost: string;
}

const VARIABLES: Record<keyof Settings, string> = {
  dataFolder: 'TABLEWRIGHT_OPEN_FOLDER',
  loginSecret: 'NEXTAUTH_SECRET',
  listenHost: 'TABLEWRIGHT_LISTEN_HOST',
};

export function configure(settings: Partial<Settings>): void {
  for (const [name, value] of Object.entries(settings)) {
    process.env[VARIABLES[name as keyof Settings]] = value;
  }
}

function required(name: keyof Settings): string {
  const value = process.env[VARIABLES[name]];
  if (!value) throw new Error('Start Tablewright with "npm start" or "tablewright".');
  return value;
}

/** Must run before Next is imported, which reads these as it loads. */
export function configureNext(isDevelopment: boolean): void {
  Object.assign(process.env, {
    NODE_ENV: isDevelopment ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    // One server answers to localhost, a LAN name and an IP address, so no address is canonical.
    AUTH_TRUST_HOST: 'true',
  });
  delete process.env.NEXTAUTH_URL;
}

export function databaseFile(): string {
  return path.join(/* turbopackIgnore: true */ required('dataFolder'), 'tablewright.db');
}

/** Set to keep everything in PostgreSQL, in place of the data folder. */
export function databaseUrl(): string | undefined {
  return process.env.DATABASE_URL || undefined;
}

export function loginSecret(): string {
  return required('loginSecret');
}

/** The address that the server is bound to. */
export function listenHost(): string {
  return process.env[VARIABLES.listenHost] ?? '0.0.0.0';
}

/** Makes the table's dice repeatable, for tests. */
export function diceSeed(): string | undefined {
  return process.env.TABLEWRIGHT_DICE_SEED || undefined;
}

/** Whether this is Tablewright's own `npm start` or `npm run dev`. */
export function isRunByNpm(): boolean {
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  return name === 'tablewright' && (script === 'start' || script === 'dev');
}
