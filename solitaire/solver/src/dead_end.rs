//! Quick proofs that a position is lost.
