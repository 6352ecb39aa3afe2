/** @type {import('next').NextConfig} */
const config = {
  // `npm test` runs tsc. Checking again here would only slow a GM's first start.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1', 'gm-laptop.local'],
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: { root: import.meta.dirname },
  serverExternalPackages: ['@prisma/adapter-libsql', '@libsql/client', 'libsql'],
  headers: async () => [
    { source: '/:path*', headers: [{ key: 'X-Content-Type-Options', value: 'nosniff' }] },
  ],
};

export default config;
