export type Cue = 'landed' | 'crashed' | 'lowFuel';

export interface Synthesiser {
  setEngine(on: boolean): void;
  play(cue: Cue): void;
  close(): void;
}

const NOISE_SECONDS = 2;

/** Every sound is filtered noise or a plain tone, so there is nothing to download. */
export function createSynthesiser(): Synthesiser {
  const audio = new AudioContext();
  const { sampleRate, destination } = audio;
  const buffer = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );

  function rumble(frequency: number, volume: GainNode): AudioBufferSourceNode {
    const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
    noise.connect(new BiquadFilterNode(audio, { frequency })).connect(volume).connect(destination);
    noise.start();
    return noise;
  }

  function dyingAway(peak: number, from: number, seconds: number): GainNode {
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(peak, from, 0.004);
    volume.gain.setTargetAtTime(0, from + 0.03, seconds / 6);
    return volume;
  }

  function tones(frequencies: number[], seconds: number): void {
    frequencies.forEach((frequency, index) => {
      const from = audio.currentTime + 0.13 * index;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      tone.connect(dyingAway(0.15, from, seconds)).connect(destination);
      tone.start(from);
      tone.stop(from + seconds);
    });
  }

  const throttle = new GainNode(audio, { gain: 0 });
  rumble(380, throttle);

  const cues: Record<Cue, () => void> = {
    landed: () => tones([523, 659, 784], 1.2),
    lowFuel: () => tones([988, 988], 0.15),
    crashed() {
      const now = audio.currentTime;
      rumble(700, dyingAway(1.5, now, 2)).stop(now + 2);
    },
  };

  return {
    setEngine: (on) => throttle.gain.setTargetAtTime(on ? 0.7 : 0, audio.currentTime, 0.03),
    play: (cue) => cues[cue](),
    close: () => void audio.close(),
  };
}
