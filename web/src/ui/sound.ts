import { settings } from '../state/settings.svelte.ts';

let audio: AudioContext | undefined;

function tap(context: AudioContext, delay: number, pitch: number, volume: number) {
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  const envelope = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(pitch * 0.55, at + 0.07);
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.0001, at + 0.09);
  tone.connect(envelope).connect(context.destination);
  tone.start(at);
  tone.stop(at + 0.1);
}

/** Nothing if sound is off. */
function speaker() {
  // Browsers refuse sound before the first tap or key.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

/** Soft notes, one after another. */
export function playNotes(pitches: number[]) {
  const context = speaker();
  if (!context) return;
  for (const [index, pitch] of pitches.entries()) tap(context, index * 0.18, pitch, 0.1);
}

/** A knock for the new disc and a run of softer ones for its flips. */
export function playSound(flips: number) {
  const context = speaker();
  if (!context) return;
  tap(context, 0, 330, 0.16);
  for (let flip = 0; flip < Math.min(flips, 6); flip++)
    tap(context, 0.3 + flip * 0.06, 620 + flip * 45, 0.04);
}
