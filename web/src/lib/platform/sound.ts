/** Small sounds, synthesised, so that there is nothing to download. Silent unless the player asks for them. */

import { settings } from "./settings.svelte";

/** A note is its pitch in hertz, its start and its length in seconds. */
type Note = [pitch: number, start: number, length: number];
const run = (pitches: number[], gap: number, length: number) =>
  pitches.map((pitch, index): Note => [pitch, index * gap, length]);

const SOUNDS = {
  card: run([190], 0, 0.07),
  deal: run([240, 260, 250, 270, 260], 0.06, 0.04),
  bid: run([520], 0, 0.12),
  trick: run([392, 523], 0.07, 0.16),
  turn: run([659, 880], 0.12, 0.4),
  refuse: run([196, 165], 0.09, 0.12),
  kept: run([523, 659, 784, 1047], 0.08, 0.3),
  chirp: run([3100, 3300, 3100, 3300, 3100, 3300], 0.055, 0.035),
  reveal: run([294, 440, 587], 0.04, 0.5),
  fanfare: run([523, 523, 659, 784, 659, 784, 1047], 0.14, 0.45),
};

let context: AudioContext | undefined;

/** Browsers let a page make sound only after a press. */
function wake(): void {
  if (!settings.sound || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  void context.resume();
}
addEventListener("click", wake);
addEventListener("keydown", wake);

export function play(sound: keyof typeof SOUNDS): void {
  if (!settings.sound || context?.state !== "running") return;
  for (const [frequency, delay, length] of SOUNDS[sound]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(frequency > 2000 ? 0.05 : 0.18, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function vibrate(): void {
  if (settings.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 60, 60]);
}
