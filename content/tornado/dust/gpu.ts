import type { Flight } from '@/games/tornado/ground/dust/batch';
import { FLOATS } from '@/games/tornado/ground/dust/layout';
import { RANGES } from '@/games/tornado/ground/settings';
import { tornadoesOf } from '@/games/tornado/ground/storm';
import { MOST_PIECES } from './diagnostics';
import { fit, type Look } from './look';
import { packTornado, TORNADO_FLOATS, WORKGROUP } from './uniforms';

// TypeScript's own library has WebGPU's types, but not these values.
declare const GPUBufferUsage: Record<
  'UNIFORM' | 'STORAGE' | 'COPY_SRC' | 'COPY_DST' | 'MAP_READ',
  number
>;
declare const GPUMapMode: { READ: number };

const PIECE_BYTES = 4 * FLOATS;
/** Where the flight and the look are in the shader's `Orders`. */
const FLIGHT_AT = RANGES.tornadoes.max * TORNADO_FLOATS;
const LOOK_AT = FLIGHT_AT + 8;
const ORDER_FLOATS = LOOK_AT + 24;
const OVER = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' } as const;

export interface Adapter {
  name: string;
  /** The browser imitates a graphics card on the CPU. */
  software: boolean;
}

/** Gives `null` where there is no WebGPU, as over plain HTTP. Rejects if the device fails. */
export async function openGpu(shader: string): Promise<Gpu | null> {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) return null;
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const name = description || `${vendor} ${architecture}`.trim();
  const software = Boolean(isFallbackAdapter) || /swiftshader|llvmpipe/i.test(name);

  const device = await adapter.requestDevice();
  try {
    const shaders = device.createShaderModule({ code: shader });
    const compute = (entryPoint: string) =>
      device.createComputePipelineAsync({
        layout: 'auto',
        compute: { module: shaders, entryPoint },
      });
    const format = navigator.gpu.getPreferredCanvasFormat();
    const [move, sample, draw] = await Promise.all([
      compute('moveAll'),
      compute('sampleAll'),
      device.createRenderPipelineAsync({
        layout: 'auto',
        vertex: { module: shaders },
        fragment: { module: shaders, targets: [{ format, blend: { color: OVER, alpha: OVER } }] },
      }),
    ]);
    return new Gpu(device, { name, software }, { move, sample, draw });
  } catch (error) {
    device.destroy();
    throw error;
  }
}

interface Pipelines {
  move: GPUComputePipeline;
  sample: GPUComputePipeline;
  draw: GPURenderPipeline;
}

/** Pieces that live on the graphics card. Only `read` ever brings them back. */
export class Gpu {
  private readonly orders: GPUBuffer;
  private readonly pieces: GPUBuffer;
  private readonly groups: Record<keyof Pipelines, GPUBindGroup>;
  private context: GPUCanvasContext | null = null;
  private count = 0;

  constructor(
    readonly device: GPUDevice,
    readonly adapter: Adapter,
    private readonly pipelines: Pipelines,
  ) {
    const { UNIFORM, STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    this.orders = device.createBuffer({ size: 4 * ORDER_FLOATS, usage: UNIFORM | COPY_DST });
    const usage = STORAGE | COPY_SRC | COPY_DST;
    this.pieces = device.createBuffer({ size: MOST_PIECES * PIECE_BYTES, usage });
    const group = (name: keyof Pipelines, binding: number) =>
      device.createBindGroup({
        layout: pipelines[name].getBindGroupLayout(0),
        entries: [
          { binding: 0, resource: { buffer: this.orders } },
          { binding, resource: { buffer: this.pieces } },
        ],
      });
    this.groups = { move: group('move', 1), sample: group('sample', 1), draw: group('draw', 2) };
  }

  /** Pieces beyond the last count start from the grass. `times` repeats the whole pass. */
  move(count: number, flight: Flight, times = 1): void {
    this.compute('move', count, flight, times);
  }

  /** Replaces each piece's velocity with the wind at its place. */
  sample(flight: Flight): void {
    this.compute('sample', this.count, flight, 1);
  }

  draw(canvas: HTMLCanvasElement, { lens, size, alpha, tints }: Look): void {
    const { device } = this;
    fit(canvas, lens);
    if (!this.context) {
      this.context = canvas.getContext('webgpu') as unknown as GPUCanvasContext;
      const format = navigator.gpu.getPreferredCanvasFormat();
      this.context.configure({ device, format, alphaMode: 'premultiplied' });
    }
    const colours = tints.flatMap((rgb) => [...rgb.map((channel) => channel / 255), 1]);
    const { left, top, scale, width, height } = lens;
    this.order(LOOK_AT, [left, top, scale, 0, width, height, size, alpha, ...colours]);

    const encoder = device.createCommandEncoder();
    const view = this.context.getCurrentTexture().createView();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(this.pipelines.draw);
    pass.setBindGroup(0, this.groups.draw);
    pass.draw(3 * this.count);
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  /** Resolves once the card has done all that was asked so far. */
  finish(): Promise<unknown> {
    return this.device.queue.onSubmittedWorkDone();
  }

  /** Replaces every piece. An empty array leaves none. */
  write(pieces: Float32Array): void {
    this.count = pieces.length / FLOATS;
    this.device.queue.writeBuffer(this.pieces, 0, pieces as Float32Array<ArrayBuffer>);
  }

  async read(): Promise<Float32Array> {
    const size = this.count * PIECE_BYTES;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const copy = this.device.createBuffer({ size, usage });
    const encoder = this.device.createCommandEncoder();
    encoder.copyBufferToBuffer(this.pieces, 0, copy, 0, size);
    this.device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    const pieces = new Float32Array(copy.getMappedRange().slice(0));
    copy.destroy();
    return pieces;
  }

  close(): void {
    this.device.destroy();
  }

  private compute(name: 'move' | 'sample', count: number, flight: Flight, times: number): void {
    const { weather, steps, dt, shift } = flight;
    const tornadoes = tornadoesOf(weather);
    tornadoes.forEach((tornado, n) => this.order(n * TORNADO_FLOATS, packTornado(tornado)));
    const { dustSpeed } = weather.settings;
    this.order(FLIGHT_AT, [tornadoes.length, count, steps, dt, shift.x, shift.y, dustSpeed]);

    const encoder = this.device.createCommandEncoder();
    const added = count - this.count;
    if (added > 0) encoder.clearBuffer(this.pieces, this.count * PIECE_BYTES, added * PIECE_BYTES);
    this.count = count;
    const pass = encoder.beginComputePass();
    pass.setPipeline(this.pipelines[name]);
    pass.setBindGroup(0, this.groups[name]);
    for (let n = 0; n < times; n++) pass.dispatchWorkgroups(Math.ceil(count / WORKGROUP));
    pass.end();
    this.device.queue.submit([encoder.finish()]);
  }

  private order(at: number, floats: ArrayLike<number>): void {
    this.device.queue.writeBuffer(this.orders, 4 * at, Float32Array.from(floats));
  }
}
