//! Hands each frame's picture to the renderer: a sheet of terrain, the obstacles, and the sprites.

mod backdrop;
mod columns;
mod draw;
mod materials;
mod obstacles;
mod rock;

pub use draw::plugin;
