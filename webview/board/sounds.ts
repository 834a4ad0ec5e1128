import type { BoardChange } from './card-animator';

type Sound = BoardChange | 'refusal' | 'win';

/** `puff` is band-pass filtered noise, and `bell` a sine tone. `pitch` is in hertz and `delay` in seconds. */
type Note = readonly [voice: 'puff' | 'bell', pitch: number, delay: number];

const NOTES_BY_SOUND: Record<Sound, readonly Note[]> = {
  move: [['puff', 900, 0.1]],
  flip: [['puff', 2200, 0.04]],
  up: [
    ['puff', 1200, 0.1],
    ['bell', 880, 0.1],
  ],
  deal: Array.from({ length: 9 }, (_, index) => ['puff', 1500 + 90 * index, 0.05 * index]),
  refusal: [['bell', 165, 0]],
  win: [523, 659, 784, 1047].map((frequency, index) => ['bell', frequency, 0.13 * index]),
};

let audioContext: AudioContext | undefined;

export function playSound(sound: Sound): void {
  const context = (audioContext ??= new AudioContext());
  void context.resume();
  for (const [voice, frequency, delay] of NOTES_BY_SOUND[sound]) {
    const start = context.currentTime + delay;
    const end = start + (voice === 'puff' ? 0.08 : 0.45);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(voice === 'puff' ? 0.25 : 0.06, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.0001, end);
    const source = voice === 'puff' ? createNoiseSource(context) : new OscillatorNode(context, { frequency });
    source
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency }))
      .connect(envelope)
      .connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

function createNoiseSource(context: AudioContext): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
