//! Bit sets of faces and of piles, and the tables that stand in for a script's functions.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::sync::Arc;

use crate::Face;
use crate::script::Hook;

macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $item:ty, $to_bit:expr, $from_bit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub $bits);

        impl $name {
            pub const NONE: $name = $name(0);

            #[inline]
            pub fn only(item: $item) -> $name {
                $name(1 << $to_bit(item))
            }

            #[inline]
            pub fn has(self, item: $item) -> bool {
                self.0 >> $to_bit(item) & 1 != 0
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub fn covers(self, other: $name) -> bool {
                (other - self).is_empty()
            }

            #[inline]
            pub fn meets(self, other: $name) -> bool {
                !(self & other).is_empty()
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                self.iter().next()
            }

            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $item> {
                std::iter::from_fn(move || {
                    let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
                    self.0 &= self.0 - 1;
                    Some($from_bit(bit))
                })
            }
        }

        impl BitOr for $name {
            type Output = $name;
            #[inline]
            fn bitor(self, other: $name) -> $name {
                $name(self.0 | other.0)
            }
        }

        impl BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: $name) {
                self.0 |= other.0;
            }
        }

        impl BitAnd for $name {
            type Output = $name;
            #[inline]
            fn bitand(self, other: $name) -> $name {
                $name(self.0 & other.0)
            }
        }

        impl Sub for $name {
            type Output = $name;
            #[inline]
            fn sub(self, other: $name) -> $name {
                $name(self.0 & !other.0)
            }
        }

        impl FromIterator<$item> for $name {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> $name {
                items.into_iter().fold($name::NONE, |set, item| set | $name::only(item))
            }
        }
    };
}

bit_set! {
    /// A set of faces.
    Faces(u128) of Face, Face::index, Face::from_index
}

bit_set! {
    /// A set of piles, by slot.
    Slots(u64) of usize, std::convert::identity, std::convert::identity
}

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
