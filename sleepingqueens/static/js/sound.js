// Little tunes made in the browser. Each is a waveform, seconds a note, and notes in semitones from C5.
import { preference } from "./preferences.js";

const TUNES = {
  tap: ["sine", 0.05, [7]],
  flap: ["sine", 0.06, [7, 12]],
  lantern: ["sine", 0.09, [12, 19]],
  play: ["triangle", 0.06, [-5, 0]],
  turn: ["sine", 0.12, [4, 7]],
  wake: ["triangle", 0.1, [0, 4, 7, 12]],
  equation: ["triangle", 0.09, [0, 7, 12, 16]],
  star: ["sine", 0.07, [12, 16, 19, 24]],
  attack: ["square", 0.11, [-12, -12, -5]],
  block: ["sawtooth", 0.12, [-17, -12, -8]],
  steal: ["triangle", 0.08, [-5, -8, -5, -8, -5]],
  sleep: ["sine", 0.2, [7, 4, 0, -5]],
  count: ["triangle", 0.08, [4]],
  think: ["sine", 0.14, [0, 2]],
  walk: ["triangle", 0.09, [0, 2, 4]],
  flight: ["sine", 0.07, [7, 12, 16, 19, 24]],
  slide: ["sine", 0.07, [12, 9, 5, 2, -1, -5]],
  charm: ["triangle", 0.1, [7, 12, 19]],
  arrive: ["triangle", 0.12, [0, 7, 12, 12, 16]],
  win: ["triangle", 0.14, [0, 4, 7, 12, 7, 12, 16]],
};
let audio = null;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  document.addEventListener(gesture, () => {
    if (preference("sound") === "on" && window.AudioContext) (audio ??= new AudioContext()).resume();
  });
}

export function sound(name) {
  if (!audio || !TUNES[name] || preference("sound") !== "on") return;
  const [type, seconds, notes] = TUNES[name];
  const loudness = ["square", "sawtooth"].includes(type) ? 0.04 : 0.14;
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type, frequency: 523.25 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 2);
  });
}
