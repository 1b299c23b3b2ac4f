/**
 * Runs in the top frame: prepends `probeSource` to the worker script that the page fetches. Unlike
 * `page.route`, this also works in Firefox and leaves the HTTP cache enabled.
 */
export function patchWorkerFetch(probeSource: string): void {
  const originalFetch = fetch;
  window.fetch = async (...args) => {
    const response = await originalFetch(...args);
    if (!response.ok || !response.url.endsWith('-worker.js')) return response;
    const script = await response.text();
    // A directive has no effect unless it is the first statement.
    const directive = /^["']use strict["'];/.exec(script)?.[0] ?? '';
    return new Response(directive + probeSource + script.slice(directive.length), response);
  };
}
