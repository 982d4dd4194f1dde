//! Parlour in a browser.
