const SCHEMES = ['postgres:', 'postgresql:'];

/** Says which database an address names, and leaves out its user and password. */
export function describeAddress(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !SCHEMES.includes(address.protocol)) {
    throw new Error(
      'DATABASE_URL must look like postgresql://user:password@host/database, with any @, / or # in the password percent-encoded. Unset it to use SQLite.',
    );
  }
  const host = address.searchParams.get('host') ?? (address.host || 'localhost');
  return `PostgreSQL at ${host}${address.pathname}`;
}
