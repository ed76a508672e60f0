// Sound and vibration. Each does nothing where the browser lacks it.

let audio;
let wantsSound = false;
// A browser allows sound only once a tap has started it.
addEventListener("pointerup", () => wantsSound && (audio ??= new AudioContext()).resume(), true);

export function alarm({ sound, buzz, now }) {
  wantsSound = sound;
  if (!now) return;
  if (buzz) navigator.vibrate?.([200, 80, 200]);
  if (!sound) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.4 });
  tone.frequency.setValueAtTime(440, audio.currentTime + 0.18);
  volume.gain.setTargetAtTime(0, audio.currentTime + 0.35, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.8);
}
