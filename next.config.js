/** @type {import('next').NextConfig} */
const config = {
  // `npm test` runs tsc. Checking again here would only slow a GM's first start.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1', 'gm-laptop.local'],
  agentRules: false,
  experimental: {
    // An installed copy's folder is not ours to write in.
    agentUpgrade: false,
    isrFlushToDisk: false,
    // A night uses few of the routes, and each one that is loaded stays in memory.
    preloadEntriesOnStart: false,
    // A library that two scripts share is then fetched once, and not as a part of each.
    turbopackChunking: { generateComponentChunks: true },
  },
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: { zod: { browser: './lib/client/browser-zod.ts' } },
  },
  serverExternalPackages: ['@prisma/adapter-libsql', '@libsql/client', 'libsql'],
  // Images are sized as they are uploaded. This closes Next's route for resizing them.
  images: { unoptimized: true },
};

export default config;
