export async function joinOtherProcesses(_url: string): Promise<void> {}
