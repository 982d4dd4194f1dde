//! Sound, synthesised or from a file.

use std::sync::Arc;

use parlour_platform::wav;

const MOST_SECONDS: u32 = 600;

/// Mono samples, cheap to clone.
///
/// ```
/// use std::f32::consts::TAU;
/// let ping = parlour_host::Sound::synth(0.2, |t| (TAU * 880.0 * t).sin() * (-25.0 * t).exp());
/// assert_eq!(ping.samples().len(), 8_820);
/// ```
#[derive(Clone)]
pub struct Sound(Arc<[f32]>);

impl Sound {
    /// Samples a second.
    pub const RATE: u32 = wav::SAMPLE_RATE;

    /// Calls `wave` in order with the time of each sample. It returns from −1 to 1.
    pub fn synth(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let rate = Self::RATE as f32;
        let count = (seconds * rate).round() as usize;
        Self::from_samples((0..count).map(|index| wave(index as f32 / rate)))
    }

    /// From samples between −1 and 1, at [`RATE`](Self::RATE).
    pub fn from_samples(samples: impl IntoIterator<Item = f32>) -> Self {
        let level = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        Self(samples.into_iter().map(level).collect())
    }

    /// From a WAV file of any rate, which `include_bytes!` can make part of the program.
    ///
    /// # Errors
    /// If it is damaged or compressed, or lasts over ten minutes.
    pub fn from_wav(file: &[u8]) -> Result<Self, String> {
        let samples = wav::decode(file, MOST_SECONDS);
        samples.map(Self::from_samples).map_err(|words| format!("the sound {words}"))
    }

    /// The samples, in order.
    pub fn samples(&self) -> &[f32] {
        &self.0
    }

    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
