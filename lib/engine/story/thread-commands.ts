export const THREAD_COMMANDS = [] as const;
