//! Every sound, made on Bevy's task pool when the game is first opened.

use std::collections::HashMap;

use bevy::prelude::*;
use parlour_cave_sim::RegionKind;
use parlour_host::{Pending, prelude::*};

use super::{ambience::ambience, cues::CaveCue, music::MusicLayer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SoundName {
    Cue(CaveCue),
    Music(MusicLayer),
    Region(RegionKind),
}

impl SoundName {
    /// Those that are needed soonest come first.
    fn all() -> impl Iterator<Item = Self> {
        let cues = CaveCue::ALL.map(Self::Cue).into_iter();
        cues.chain(MusicLayer::ALL.map(Self::Music)).chain(RegionKind::ALL.map(Self::Region))
    }

    fn make(self) -> Sound {
        match self {
            Self::Cue(cue) => cue.sound(),
            Self::Music(layer) => layer.sound(),
            Self::Region(kind) => ambience(kind),
        }
    }
}

#[derive(Resource, Default)]
pub struct SoundBank {
    made: HashMap<SoundName, Sound>,
    making: Option<Pending<(SoundName, Sound)>>,
}

impl SoundBank {
    /// The sound, once it has been made.
    pub fn get(&self, name: SoundName) -> Option<&Sound> {
        self.made.get(&name)
    }
}

/// One at a time, since in a browser each is made between two frames.
pub fn make_next(mut bank: ResMut<SoundBank>, frames: Res<Frames>) {
    let bank = &mut *bank;
    bank.made.extend(Pending::finish(&mut bank.making));
    if bank.making.is_none()
        && let Some(name) = SoundName::all().nth(bank.made.len())
    {
        bank.making = Some(frames.spawn(move || (name, name.make())));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_without_clipping_and_cues_die_away() {
        for name in SoundName::all() {
            let sound = name.make();
            let samples = sound.samples();
            assert!((0.08..1.0).contains(&peak(samples)), "{name:?}: {}", peak(samples));
            if matches!(name, SoundName::Cue(cue) if !matches!(cue, CaveCue::Engine | CaveCue::Scrape))
            {
                let end = peak(&samples[samples.len() - Sound::RATE as usize / 100..]);
                assert!(end < 0.01, "{name:?} ends at {end}");
            }
        }
    }

    #[test]
    fn the_layers_of_the_music_keep_time_and_build_with_depth_and_the_multiplier() {
        let layers = MusicLayer::ALL.map(MusicLayer::sound);
        assert!(layers.iter().all(|layer| layer.samples().len() == layers[0].samples().len()));
        let together = |index| layers.iter().map(|layer| layer.samples()[index]).sum();
        assert!(peak(&(0..layers[0].samples().len()).map(together).collect::<Vec<_>>()) < 0.9);

        let heard = |distance, multiplier| {
            MusicLayer::ALL.iter().filter(|layer| layer.volume(distance, multiplier) > 0.0).count()
        };
        assert_eq!(
            [heard(0.0, 0), heard(800.0, 0), heard(800.0, 2), heard(3000.0, 0)],
            [1, 3, 4, 5]
        );
    }
}
