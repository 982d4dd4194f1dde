//! Sounds that a game describes in a few numbers.

use std::f32::consts::TAU;

use parlour_platform::wav::SAMPLE_RATE;
use parlour_sandbox::ScriptError;

use crate::declaration::TableFields;
use crate::random::SeededNumbers;

const WAVES: [&str; 5] = ["sine", "triangle", "square", "saw", "noise"];
const PITCHES: std::ops::RangeInclusive<f64> = 20.0..=12_000.0;
/// Seconds in which a note swells, so that it does not click.
const ATTACK: f32 = 0.004;

/// Makes the samples that an entry of `sounds` describes.
pub(super) fn synthesise(mut fields: TableFields) -> Result<Vec<f32>, ScriptError> {
    let wave = fields.text("wave", 20)?.unwrap_or_else(|| WAVES[0].into());
    let wave = WAVES.iter().position(|known| *known == wave);
    let wave =
        wave.ok_or_else(|| fields.fault("wave", format!("must be one of {}", WAVES.join(", "))))?;
    let pitch = fields.number("pitch", PITCHES)?.unwrap_or(440.0) as f32;
    let slide = fields.number("to", PITCHES)?.map_or(1.0, |to| to as f32 / pitch);
    let mut notes = Vec::new();
    for note in fields.list("notes", 32)? {
        let semitones = note.as_integer().filter(|semitones| (-48..=48).contains(semitones));
        let wrong = || fields.fault("notes", "must be whole semitones from -48 to 48");
        notes.push((semitones.ok_or_else(wrong)? as f32 / 12.0).exp2());
    }
    if notes.is_empty() {
        notes.push(1.0);
    }
    let seconds = fields.number("seconds", 0.01..=4.0)?.unwrap_or(0.2) as f32;
    let volume = fields.number("volume", 0.0..=1.0)?.unwrap_or(0.5) as f32;
    let steady = fields.flag("steady")?.unwrap_or(false);
    fields.finish()?;

    let rate = SAMPLE_RATE as f32;
    let (count, note_seconds) = ((seconds * rate) as usize, seconds / notes.len() as f32);
    let (mut phase, mut hiss, mut numbers) = (0.0_f32, 0.0, SeededNumbers(0));
    let sample = |index: usize| {
        let share = index as f32 / count as f32;
        let place = share * notes.len() as f32;
        let note = notes[(place as usize).min(notes.len() - 1)];
        let step = (pitch * note * slide.powf(share) / rate).min(0.5);
        phase = (phase + step).fract();
        // Noise is smoothed more at a lower pitch, and made as loud again.
        let smoothing = (TAU * step).min(1.0);
        hiss += (numbers.fraction() as f32 * 2.0 - 1.0 - hiss) * smoothing;
        let level = match wave {
            0 => (TAU * phase).sin(),
            1 => 4.0 * ((phase + 0.75).fract() - 0.5).abs() - 1.0,
            2 => 0.5_f32.copysign(0.5 - phase),
            3 => phase - 0.5,
            _ => (hiss / smoothing.sqrt()).clamp(-1.0, 1.0),
        };
        let fade = (place.fract() * note_seconds / ATTACK).min(1.0) * (1.0 - place.fract()).powi(2);
        level * volume * if steady { 1.0 } else { fade }
    };
    Ok((0..count).map(sample).collect())
}
