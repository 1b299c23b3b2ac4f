// WebGPU in Node, through Dawn, which is Chromium's own. It needs no browser and no display.

import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { HEIGHT, WIDTH } from './frames';

declare const GPUTextureUsage: Record<'RENDER_ATTACHMENT' | 'COPY_SRC', number>;
declare const GPUBufferUsage: Record<'COPY_DST' | 'MAP_READ', number>;
declare const GPUMapMode: { READ: number };

export function provideWebGpu(): void {
  const { create, globals } = createRequire(resolve('bench/package.json'))('webgpu');
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu: create([]) } });
}

/** A texture in the place of the lesson's canvas. */
export function unseenCanvas(device: GPUDevice) {
  const size = [WIDTH, HEIGHT];
  const texture = device.createTexture({
    size,
    format: navigator.gpu.getPreferredCanvasFormat(),
    usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  });
  const context = { configure() {}, getCurrentTexture: () => texture };

  async function paintedPixels(): Promise<number> {
    const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
    const buffer = device.createBuffer({ size: 4 * WIDTH * HEIGHT, usage });
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * WIDTH }, size);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    return new Uint32Array(buffer.getMappedRange()).filter(Boolean).length;
  }

  return { canvas: { getContext: () => context } as unknown as HTMLCanvasElement, paintedPixels };
}
