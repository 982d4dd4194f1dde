//! Synthesised sound.

use std::sync::Arc;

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
    pub const RATE: u32 = 44_100;

    /// Calls `wave` in order with the time of each sample. It returns from −1 to 1.
    pub fn synth(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let rate = Self::RATE as f32;
        let count = (seconds * rate).round() as usize;
        let level = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        Self((0..count).map(|index| level(wave(index as f32 / rate))).collect())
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
