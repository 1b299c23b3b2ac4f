import { clampNumber, emitSound, SOUND_LIMITS } from '../../engine/sound';
import { getContext } from './context';
import { MediaEventTarget } from './image';

const MAX_CACHED_URL_COUNT = 64;
/** Layer III bit rates in kbit/s, by the header's index. */
const MPEG1_BIT_RATES = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_BIT_RATES = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

const durations = new Map<string, number>();

/** Returns seconds, Infinity for a format that is recognised but not parsed, or else NaN. */
function parseDuration(binary: string): number {
  const readByte = (index: number) => binary.charCodeAt(index);
  const readUint32 = (index: number) =>
    [3, 2, 1, 0].reduce((sum, offset) => sum * 256 + readByte(index + offset), 0);
  if (binary.startsWith('WAVE', 8)) {
    const dataIndex = binary.indexOf('data') + 8;
    const byteCount = Math.min(readUint32(dataIndex - 4), binary.length - dataIndex);
    return byteCount / readUint32(binary.indexOf('fmt ') + 16);
  }
  if (binary.startsWith('OggS')) {
    const sampleRate = binary.startsWith('vorbis', 29) ? readUint32(40) : 48_000;
    return readUint32(binary.lastIndexOf('OggS\0') + 6) / sampleRate;
  }
  let index = 0;
  let duration = 0;
  if (binary.startsWith('ID3')) {
    index = 10 + [6, 7, 8, 9].reduce((sum, offset) => sum * 128 + readByte(offset), 0);
  }
  while (readByte(index) === 0xff && (readByte(index + 1) & 0xe6) === 0xe2) {
    const version = (readByte(index + 1) >> 3) & 3;
    const flags = readByte(index + 2);
    const bitRate = (version === 3 ? MPEG1_BIT_RATES : MPEG2_BIT_RATES)[flags >> 4];
    const sampleRate = [44_100, 48_000, 32_000][(flags >> 2) & 3] / [4, 4, 2, 1][version];
    const sampleCount = version === 3 ? 1152 : 576;
    const frameLength = Math.floor((sampleCount * bitRate * 125) / sampleRate);
    if (!frameLength) break;
    index += frameLength + ((flags >> 1) & 1);
    duration += sampleCount / sampleRate;
  }
  // MP3 with padding, AAC, FLAC, WebM and MP4.
  return duration || (/^(ID3|\xff[\xe0-\xff]|fLaC|\x1aE|.{4}ftyp)/s.test(binary) ? Infinity : NaN);
}

/** A worker has no decodeAudioData, yet `ended` must fire at the same tick in every replay. */
function getDuration(url: string): number {
  if (!url.startsWith('data:') || url.length > SOUND_LIMITS.urlLength) return NaN;
  let duration = durations.get(url);
  if (duration === undefined) {
    try {
      duration = parseDuration(atob(unescape(url.slice(url.indexOf(',') + 1))));
    } catch {
      duration = NaN;
    }
    if (durations.size >= MAX_CACHED_URL_COUNT) durations.clear();
    durations.set(url, duration);
  }
  return duration;
}

/** `Audio` for readers' code. Its position follows game time, whether or not it is audible. */
export class VirtualAudio extends MediaEventTarget {
  paused = true;
  readyState = 0;
  private url = '';
  /** Undefined without a playable source. NaN in the heap would be reported as an error. */
  private durationSeconds?: number;
  private voiceId = getContext().createId();
  private settings = { volume: 1, rate: 1, loop: false, muted: false };
  /** The position in seconds at game time `offsetAtMs`. */
  private offset = 0;
  private offsetAtMs = 0;
  private loadCount = 0;

  constructor(src?: string) {
    super();
    if (src !== undefined) this.src = src;
  }

  get src(): string {
    return this.url;
  }

  set src(value: string) {
    this.url = String(value).trim();
    this.load();
  }

  get duration(): number {
    return this.durationSeconds ?? NaN;
  }

  get ended(): boolean {
    return !this.loop && this.currentTime >= this.duration - 1e-6;
  }

  get currentTime(): number {
    if (this.paused) return this.offset;
    const elapsed = (getContext().nowMs - this.offsetAtMs) / 1000;
    const position = this.offset + elapsed * this.playbackRate;
    return this.loop ? position % this.duration : Math.min(position, this.duration);
  }

  set currentTime(value: number) {
    this.setOffset(clampNumber(value, 0, this.durationSeconds ?? 0));
    if (this.paused) return;
    this.emitStop();
    if (!this.ended) this.emitSample(this.offset);
    this.scheduleEnd();
  }

  get volume(): number {
    return this.settings.volume;
  }

  set volume(value: number) {
    this.updateSetting('volume', clampNumber(value, 0, 1));
  }

  get playbackRate(): number {
    return this.settings.rate;
  }

  set playbackRate(value: number) {
    this.updateSetting('rate', clampNumber(value, 0, SOUND_LIMITS.rate));
  }

  get loop(): boolean {
    return this.settings.loop;
  }

  set loop(value: boolean) {
    this.updateSetting('loop', !!value);
  }

  get muted(): boolean {
    return this.settings.muted;
  }

  set muted(value: boolean) {
    this.updateSetting('muted', !!value);
  }

  load(): void {
    const { url } = this;
    const loadCount = ++this.loadCount;
    if (!this.paused) this.emitStop();
    this.paused = true;
    this.offset = this.readyState = 0;
    this.durationSeconds = getDuration(url) || undefined;
    getContext().queueMicrotask(() => {
      if (loadCount !== this.loadCount) return;
      if (!this.durationSeconds) {
        const cause = `the data is not base64 audio of at most ${SOUND_LIMITS.urlLength} characters`;
        return this.reportLoadError(url, url.startsWith('data:') ? cause : undefined);
      }
      this.readyState = 4;
      for (const type of ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough']) {
        this.fireEvent(type);
      }
    });
  }

  /** Never rejects: a missing sound has been reported by `load`, and must not stop the game. */
  play(): PromiseLike<void> {
    if (this.durationSeconds && (this.paused || this.ended)) {
      this.setOffset(this.ended ? 0 : this.offset % this.duration);
      this.paused = false;
      this.emitSample(this.offset);
      this.scheduleEnd();
      this.queueEvent('play');
      this.queueEvent('playing');
    } else if (this.duration === Infinity && !this.loop) {
      // Only the page knows whether the voice has ended; it ignores this if not.
      this.emitSample(0);
    }
    return getContext().resolvePromise();
  }

  pause(): void {
    if (this.paused) return;
    this.setOffset(this.currentTime);
    this.paused = true;
    this.emitStop();
    this.queueEvent('pause');
  }

  /** As in a browser, only attributes are copied: not the volume, the rate or listeners. */
  cloneNode(): VirtualAudio {
    const clone = new VirtualAudio(this.url || undefined);
    clone.loop = this.loop;
    return clone;
  }

  canPlayType(type: string): string {
    return /^audio\/(x-)?(wav|mpeg|mp3|ogg|mp4|m4a|aac|flac|webm)/.test(type) ? 'maybe' : '';
  }

  /** Called by the scheduler, also for an end that has since been rescheduled. */
  checkEnd(): void {
    if (this.paused || !this.ended) return;
    this.offset = this.duration;
    this.paused = true;
    this.fireEvent('pause');
    this.fireEvent('ended');
  }

  private setOffset(offset: number): void {
    this.offset = offset;
    this.offsetAtMs = getContext().nowMs;
  }

  private updateSetting(name: keyof typeof this.settings, value: number | boolean): void {
    if (this.settings[name] === value) return;
    this.setOffset(this.currentTime);
    Reflect.set(this.settings, name, value);
    if (this.paused) return;
    emitSound({ type: 'adjust', ...this.getPlayback() });
    if (name === 'rate' || name === 'loop') this.scheduleEnd();
  }

  private getPlayback() {
    const { volume, rate, loop, muted } = this.settings;
    return { id: this.voiceId, volume: muted ? 0 : volume, rate, loop };
  }

  private emitSample(offset: number): void {
    emitSound({ type: 'sample', ...this.getPlayback(), url: this.url, offset });
  }

  private emitStop(): void {
    emitSound({ type: 'stop', id: this.voiceId });
  }

  private queueEvent(type: string): void {
    getContext().queueMicrotask(() => this.fireEvent(type));
  }

  private scheduleEnd(): void {
    const delayMs = Math.ceil(((this.duration - this.offset) / this.playbackRate) * 1000);
    if (!this.loop && delayMs < Infinity) getContext().scheduleCall(this, 'checkEnd', delayMs);
  }
}
