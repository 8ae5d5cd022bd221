//! A small synthesiser. Each game writes its own sounds as lists of notes.

use std::cell::{OnceCell, RefCell};

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;
pub use web_sys::OscillatorType as Wave;
use web_sys::{AudioContext, AudioContextState};

use crate::{app, hooks::after_paint};

/// An open audio device costs power even in silence.
const REST_AFTER_MS: u32 = 8_000;

#[derive(Clone, Copy)]
pub struct Note {
    wave: Wave,
    hz: f32,
    end_hz: f32,
    start_ms: u32,
    length_ms: u32,
    volume: f32,
}

impl Note {
    pub const fn new(wave: Wave, hz: f32, length_ms: u32, volume: f32) -> Self {
        Self { wave, hz, end_hz: hz, start_ms: 0, length_ms, volume }
    }

    pub const fn at(self, start_ms: u32) -> Self {
        Self { start_ms, ..self }
    }

    pub const fn sliding_to(self, end_hz: f32) -> Self {
        Self { end_hz, ..self }
    }

    /// This note at each of the pitches in turn.
    pub fn tune(self, pitches: &[f32], step_ms: u32) -> Vec<Self> {
        let starts = (0..).map(|step| self.start_ms + step * step_ms);
        pitches
            .iter()
            .zip(starts)
            .map(|(&hz, start_ms)| Self { hz, end_hz: hz, start_ms, ..self })
            .collect()
    }
}

thread_local! {
    /// `None` inside on a system with no audio.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static REST: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Plays the notes if sound is on. Opening the audio device can be slow, so the picture goes first.
pub fn play(notes: impl Into<Vec<Note>>) {
    let notes = notes.into();
    if notes.is_empty() || !untrack(|| app::setting(|settings| settings.sound)) {
        return;
    }
    after_paint(move || {
        let Some(audio) =
            AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
        else {
            return;
        };
        if audio.state() != AudioContextState::Running {
            let _ = audio.resume();
        }
        // A game without its sounds is still a game.
        let _ = notes.iter().try_for_each(|note| schedule(&audio, note));
        REST.set(Some(Timeout::new(REST_AFTER_MS, move || drop(audio.suspend()))));
    });
}

fn schedule(audio: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = audio.current_time() + f64::from(note.start_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let (oscillator, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    oscillator.set_type(note.wave);
    oscillator.frequency().set_value_at_time(note.hz, start)?;
    oscillator.frequency().exponential_ramp_to_value_at_time(note.end_hz, end)?;
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope.gain().linear_ramp_to_value_at_time(note.volume, start + 0.004)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

/// An iPhone's web view cannot vibrate, and an iPad has no motor.
fn haptics() -> Option<fn(&[u32])> {
    let is_iphone = || window().navigator().user_agent().is_ok_and(|name| name.contains("iPhone"));
    app::host()?.haptics.filter(|_| is_iphone())
}

/// A desktop's browser has the call too, and nothing to shake.
pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    let has_call = js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true);
    haptics().is_some() || (has_call && navigator.max_touch_points() > 0)
}

/// Buzzes and pauses in milliseconds, if vibration is on.
pub fn vibrate(pattern: &[u32]) {
    if !(can_vibrate() && untrack(|| app::setting(|settings| settings.vibration))) {
        return;
    }
    if let Some(play) = haptics() {
        return play(pattern);
    }
    let pattern: js_sys::Array = pattern.iter().copied().map(JsValue::from).collect();
    window().navigator().vibrate_with_pattern(&pattern);
}
