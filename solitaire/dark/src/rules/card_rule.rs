//! The tables that stand in for a script's functions of cards.

use std::sync::Arc;

use crate::card::Face;
use crate::script::Hook;
use crate::sets::Faces;

/// A script's function of one or two cards, with every answer worked out.
#[derive(Clone, Debug)]
pub struct CardRule {
    /// Asked again only for the reason behind a refusal.
    pub(crate) function: Hook,
    /// The faces accepted on each face, for each base rank from none to King. A rule of one card
    /// keeps its answers under the first face.
    pub(crate) answers: Arc<[[Faces; Face::COUNT]]>,
}

impl CardRule {
    /// The faces that may go on a face.
    #[inline]
    pub fn on(&self, below: Face, base: u8) -> Faces {
        self.answers[usize::from(base)][below.index()]
    }

    /// The faces that a rule of one card accepts.
    #[inline]
    pub fn alone(&self, base: u8) -> Faces {
        self.answers[usize::from(base)][0]
    }

    /// Whether it accepts no card at all.
    pub(crate) fn is_never(&self) -> bool {
        self.answers.as_flattened().iter().all(|faces| faces.is_empty())
    }

    /// Whether it accepts all that another rule does.
    pub fn covers(&self, other: &CardRule) -> bool {
        let mut answers = self.answers.as_flattened().iter().zip(other.answers.as_flattened());
        answers.all(|(mine, theirs)| mine.covers(*theirs))
    }
}

impl PartialEq for CardRule {
    fn eq(&self, other: &CardRule) -> bool {
        Arc::ptr_eq(&self.answers, &other.answers) || self.answers == other.answers
    }
}
