/** Resolves in a later macrotask, so that other extensions can use the host's thread. */
export const yieldToEventLoop = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
