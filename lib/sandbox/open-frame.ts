import { fetchStatic } from '../static-files';

const SANDBOX = 'allow-scripts';

/**
 * Loads one of the site's sandboxed documents in `frame`, which `attach` puts in the page. Resolves
 * once it is safe to hand it a reader's code.
 *
 * Browsers keep a frame with the `sandbox` attribute away from the service worker, so it could not
 * load offline. A document that is sandboxed by its own header gets the attribute once loaded.
 */
export async function openFrame(
  frame: HTMLIFrameElement,
  url: string,
  attach: () => void,
): Promise<void> {
  const response = await fetchStatic(url);
  await response.blob();
  const policy = response.headers.get('content-security-policy')?.split(/\s*[;,]\s*/);

  if (!policy?.includes(`sandbox ${SANDBOX}`) || !hasServiceWorker()) {
    frame.setAttribute('sandbox', SANDBOX);
  }
  frame.src = url;
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    attach();
  });
  frame.setAttribute('sandbox', SANDBOX);

  if (frame.contentDocument) {
    frame.remove();
    throw new Error(`${url} has the site's own origin`);
  }
}

function hasServiceWorker(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}
