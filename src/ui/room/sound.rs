//! Sounds, made from a few tones each.

use std::{cell::OnceCell, time::Duration};

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{device::on_gesture, preference};
use crate::widgets::Segments;

#[wasm_bindgen]
extern "C" {
    type AudioContext;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn current_time(this: &AudioContext) -> f64;
    #[wasm_bindgen(method)]
    fn resume(this: &AudioContext);
    #[wasm_bindgen(method, getter)]
    fn state(this: &AudioContext) -> String;
    #[wasm_bindgen(method, getter)]
    fn destination(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn create_oscillator(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createGain)]
    fn create_gain(this: &AudioContext) -> AudioNode;

    type AudioNode;
    #[wasm_bindgen(method, setter, js_name = type)]
    fn set_waveform(this: &AudioNode, waveform: &str);
    #[wasm_bindgen(method)]
    fn connect(this: &AudioNode, next: &AudioNode) -> AudioNode;
    #[wasm_bindgen(method, getter)]
    fn frequency(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method, getter)]
    fn gain(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method)]
    fn start(this: &AudioNode, time: f64);
    #[wasm_bindgen(method)]
    fn stop(this: &AudioNode, time: f64);

    type AudioParam;
    #[wasm_bindgen(method, js_name = setValueAtTime)]
    fn set_at(this: &AudioParam, value: f64, time: f64);
    #[wasm_bindgen(method, js_name = exponentialRampToValueAtTime)]
    fn fade_to(this: &AudioParam, value: f64, time: f64);
}

const RUNNING: &str = "running";
const SPEAKER_STARTS_WITHIN: Duration = Duration::from_millis(500);

thread_local! {
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    YourTurn,
    Dice,
    Capture,
    Strike,
    Reveal,
    Victory,
    Tick,
    Seal,
    Out,
    Fanfare,
}

/// When it starts and how long it lasts, in seconds, and the pitches that it slides between, in hertz.
struct Tone(f64, f64, f64, f64);

impl Cue {
    fn score(self) -> (&'static str, &'static [Tone]) {
        match self {
            Cue::YourTurn => ("sine", &[Tone(0.0, 0.4, 660.0, 660.0), Tone(0.12, 0.4, 990.0, 990.0)]),
            Cue::Dice => (
                "triangle",
                &[Tone(0.0, 0.05, 420.0, 150.0), Tone(0.07, 0.05, 520.0, 170.0), Tone(0.17, 0.07, 360.0, 120.0)],
            ),
            Cue::Capture => (
                "triangle",
                &[Tone(0.0, 0.05, 420.0, 150.0), Tone(0.1, 0.2, 392.0, 392.0), Tone(0.22, 0.4, 587.0, 587.0)],
            ),
            Cue::Strike => ("sawtooth", &[Tone(0.0, 0.3, 900.0, 200.0), Tone(0.25, 1.2, 110.0, 25.0)]),
            Cue::Reveal => ("sine", &[Tone(0.0, 0.25, 330.0, 660.0)]),
            Cue::Tick => ("square", &[Tone(0.0, 0.06, 880.0, 880.0)]),
            Cue::Seal => ("sine", &[Tone(0.0, 0.09, 300.0, 900.0)]),
            Cue::Out => (
                "triangle",
                &[Tone(0.5, 0.25, 392.0, 370.0), Tone(0.75, 0.25, 349.0, 330.0), Tone(1.0, 0.6, 311.0, 208.0)],
            ),
            Cue::Fanfare => (
                "triangle",
                &[Tone(0.7, 0.15, 587.0, 587.0), Tone(0.82, 0.15, 587.0, 587.0), Tone(0.94, 0.6, 880.0, 880.0)],
            ),
            Cue::Victory => (
                "triangle",
                &[Tone(0.0, 0.3, 523.0, 523.0), Tone(0.15, 0.3, 659.0, 659.0), Tone(0.3, 0.8, 784.0, 784.0)],
            ),
        }
    }

    fn sound_on(self, speaker: &AudioContext) {
        let (waveform, tones) = self.score();
        for &Tone(delay, length, from, to) in tones {
            let (tone, volume, start) =
                (speaker.create_oscillator(), speaker.create_gain(), speaker.current_time() + delay);
            tone.set_waveform(waveform);
            for (parameter, from, to) in [(tone.frequency(), from, to), (volume.gain(), 0.15, 0.001)] {
                parameter.set_at(from, start);
                parameter.fade_to(to, start + length);
            }
            tone.connect(&volume).connect(&speaker.destination());
            tone.start(start);
            tone.stop(start + length);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sound {
    on: RwSignal<bool>,
    /// Whether the browser has let the speaker start.
    allowed: RwSignal<bool>,
}

impl Sound {
    pub fn remembered() -> Sound {
        let sound = Sound { on: preference("sound".to_owned(), true), allowed: RwSignal::new(false) };
        // Safari keeps a speaker silent that was made outside a tap, and silences it again after a call or a sleep.
        on_gesture(move || {
            if sound.on.get_untracked() {
                with_speaker(|speaker| (speaker.state() != RUNNING).then(|| speaker.resume()));
                sound.allowed.set(true);
            }
        });
        sound
    }

    pub fn play(self, cue: Cue) {
        if self.on.get_untracked() && self.allowed.get_untracked() {
            with_speaker(|speaker| cue.sound_on(speaker));
        }
    }
}

fn with_speaker<T>(act: impl FnOnce(&AudioContext) -> T) -> Option<T> {
    SPEAKER.with(|speaker| speaker.get_or_init(|| AudioContext::new().ok()).as_ref().map(act))
}

/// Nobody taps a TV. Some browsers let it sound all the same, and on the rest this asks for a press.
#[component]
pub fn SoundPrompt() -> impl IntoView {
    let (Sound { on, allowed }, is_refused) = (expect_context(), RwSignal::new(false));
    Effect::new(move || {
        with_speaker(|_| ());
        let look = move || match with_speaker(|speaker| speaker.state() == RUNNING) {
            Some(true) => allowed.set(true),
            has_speaker => _ = is_refused.try_set(has_speaker.is_some()),
        };
        set_timeout(look, SPEAKER_STARTS_WITHIN);
    });
    view! {
        <Show when=move || is_refused.get() && on.get() && !allowed.get()>
            <p class="sound-prompt">{t!("sound-prompt")}</p>
        </Show>
    }
}

#[component]
pub fn SoundSetting() -> impl IntoView {
    let Sound { on, .. } = expect_context();
    view! {
        <Segments
            label=t!("sound-title")
            choices=vec![(true, t!("sound-on")), (false, t!("sound-off"))]
            chosen=on
            on_choose=move |chosen| on.set(chosen)
        />
    }
}
