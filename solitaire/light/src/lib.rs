//! Parlour's solitaire table

pub mod art;
pub mod layout;
