// Sound, speech and vibration. Each does nothing where the browser lacks it.

// Firefox on Android has `vibrate`, and it does nothing.
const { vibrate, maxTouchPoints, userAgent } = navigator;
export const canVibrate = Boolean(vibrate) && maxTouchPoints > 0 && !userAgent.includes("Firefox/");

let audio;
let wantsSound = false;
// A browser allows sound only once a tap has started it.
addEventListener("pointerup", () => wantsSound && (audio ??= new AudioContext()).resume(), true);

// An iPhone drops all speech unless the first came inside a tap.
let wantsSpeech = false;
let hasSpoken = false;
addEventListener("pointerup", () => wantsSpeech && !hasSpoken && (hasSpoken = speak(" ")), true);

// A remote voice would send the words to its maker.
function speak(words) {
  const own = (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  // The reader's usual voice comes first, and then one from the language's main country.
  const { language, region } = new Intl.Locale(document.documentElement.lang).maximize();
  const speaking = own.filter((voice) => voice.lang.split(/[-_]/)[0].replace("cmn", "zh") === language);
  const local = speaking.filter((voice) => voice.default || voice.lang.includes(region));
  const fitting = local.length ? local : speaking;
  const voice = fitting.find((voice) => voice.default) ?? fitting[0];
  if (!voice) return false;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
  return true;
}

export function alarm({ sound, buzz, now, isTick, words }) {
  wantsSound = sound;
  wantsSpeech ||= words != null;
  // Asking for the voices is what makes a browser load them.
  if (words != null) globalThis.speechSynthesis?.getVoices();
  // An iPhone's silent switch mutes any other type. This one may pause music, so it must be asked for.
  if (navigator.audioSession) navigator.audioSession.type = sound ? "playback" : "auto";
  if (!now) return;
  if (buzz && !isTick) navigator.vibrate?.([200, 80, 200]);
  if (!sound || (words && speak(words))) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: isTick ? 1320 : 660 });
  const volume = new GainNode(audio, { gain: isTick ? 0.2 : 0.4 });
  tone.frequency.setValueAtTime(440, audio.currentTime + 0.18);
  volume.gain.setTargetAtTime(0, audio.currentTime + (isTick ? 0.01 : 0.35), isTick ? 0.01 : 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + (isTick ? 0.1 : 0.8));
}
