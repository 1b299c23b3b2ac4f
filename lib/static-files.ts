// The site's own static files. Each of these rejects unless the server has the file.

export async function fetchStatic(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

export async function fetchJson<Content>(url: string): Promise<Content> {
  return (await fetchStatic(url)).json();
}
