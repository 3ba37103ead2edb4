"""Makes Chromium a stand-in for Safari 15.6: it loses what that lacks, and speaks as that does."""

import json
import re

from tests.compatibility.support import features, lacks

SAFARI = {"safari_ios": "15.6"}
_FEATURE = re.compile(r"(?:api|javascript\.builtins)\.(\w+?)(?:\.(\w+?))?(?:_static)?")
_TAKE_AWAY = """
for (const [name, member] of LACKING) {
  if (!member) delete window[name];
  else for (const owner of [window[name], window[name]?.prototype, name === "Window" && window]) {
    try { if (owner) delete owner[member]; } catch {}
  }
}
"""
# Every voice claims to be the default, and nothing is said until something is asked for in a tap.
_SPEECH = """
window.spoken = [];
let allowed = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => VOICES.map(([name, lang, voiceURI]) => (
    { name, lang, voiceURI, localService: true, default: true }
  )),
  cancel() {},
  speak({ voice, text, onstart }) {
    allowed ||= Boolean(window.event?.isTrusted) && /^(click|keydown)$/.test(window.event.type);
    if (!allowed || !text) return;
    spoken.push([voice.name, text]);
    onstart?.();
  },
} });
"""
VOICES = [
    ("Karen", "en-AU", "com.apple.ttsbundle.Karen-compact"),
    ("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"),
    ("Daniel", "en-GB", "com.apple.ttsbundle.Daniel-compact"),
    ("Samantha", "en-US", "com.apple.ttsbundle.Samantha-compact"),
    ("Mónica", "es-ES", "com.apple.ttsbundle.Monica-compact"),
    ("Paulina", "es-MX", "com.apple.ttsbundle.Paulina-compact"),
]


def old_ipad(new_context, **options):
    lacking = [
        match.groups()
        for feature in features()
        if (match := _FEATURE.fullmatch(feature)) and lacks(feature, floor=SAFARI)
    ]
    context = new_context(has_touch=True, viewport={"width": 768, "height": 954}, **options)
    script = _TAKE_AWAY.replace("LACKING", json.dumps(lacking))
    script += _SPEECH.replace("VOICES", json.dumps(VOICES))
    context.add_init_script(f"{{{script}}}")
    return context
