/** The proxies that readers' code has made. No reflection tells one from its target. */
export const proxies = new WeakSet<object>();
