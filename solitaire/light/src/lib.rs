//! Parlour's solitaire table
