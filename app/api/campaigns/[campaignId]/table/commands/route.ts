// Most commands never come this way: see lib/cli/short-cut.ts.
export { commandRoute as POST } from '@/lib/server/table/command-route';
