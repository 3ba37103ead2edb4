// Chooses among the device's own voices: a network voice would send the words elsewhere.
// Apple lists joke and robot voices among the rest, and often first.
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

// Android writes en_GB.
const partsOf = (tag) => tag.toLowerCase().split(/[-_]/);
const regionOf = (tag) => partsOf(tag).slice(1).find((part) => part.length !== 4);

// The regions of the device's languages, those of this language first.
function regionsFor(language) {
  const own = navigator.languages.filter((tag) => partsOf(tag)[0] === language);
  return [...own, ...navigator.languages].map(regionOf).filter(Boolean);
}

export function voiceFor(language) {
  const all = window.speechSynthesis?.getVoices() ?? [];
  const local = all.filter((voice) => voice.localService && partsOf(voice.lang)[0] === language);
  // Safari marks every voice as the default, which then says nothing of what the owner chose.
  const defaults = all.filter((voice) => voice.default);
  if (defaults.length === 1 && local.includes(defaults[0])) return defaults[0];
  const plain = local.filter((voice) => !NOVELTY.test(voice.voiceURI));
  const voices = plain.length ? plain : local;
  const nearest = regionsFor(language).map((region) => voices.find((voice) => regionOf(voice.lang) === region));
  return nearest.find(Boolean) ?? voices[0];
}
