//! Parlour's solitaire table

pub mod art;
