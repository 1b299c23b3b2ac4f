import { bundleWorker } from '@/scripts/generate/worker';

export default async function generate() {
  return { react: await bundleWorker('content/lunar-lander/react/frame.tsx', 'react.js') };
}
