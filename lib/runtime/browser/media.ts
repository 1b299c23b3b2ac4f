import { VirtualAudio } from './audio';
import {
  VirtualAudioBuffer,
  VirtualAudioBufferSourceNode,
  VirtualAudioContext,
  VirtualAudioNode,
  VirtualAudioParam,
  VirtualGainNode,
  VirtualOscillatorNode,
} from './audio-context';
import { VirtualImage } from './image';

/** Every class whose instances can be in a reader's heap, by a name that survives minification. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-function-type -- the signatures differ
export const MEDIA_CLASSES: Record<string, Function> = {
  Image: VirtualImage,
  Audio: VirtualAudio,
  AudioContext: VirtualAudioContext,
  AudioNode: VirtualAudioNode,
  AudioParam: VirtualAudioParam,
  AudioBuffer: VirtualAudioBuffer,
  AudioBufferSourceNode: VirtualAudioBufferSourceNode,
  GainNode: VirtualGainNode,
  OscillatorNode: VirtualOscillatorNode,
};

/** The image and sound globals of readers' code. */
export const MEDIA_GLOBALS: typeof MEDIA_CLASSES = {
  ...MEDIA_CLASSES,
  HTMLImageElement: VirtualImage,
  HTMLAudioElement: VirtualAudio,
  webkitAudioContext: VirtualAudioContext,
};
