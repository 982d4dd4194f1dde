//! Finds out beforehand what winit needs on Linux, since Bevy panics where winit fails.

use std::any::Any;

use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib::Xlib, xlib_xcb::Xlib_xcb};
use xkbcommon_dl::x11::xkbcommon_x11_option;
use xkbcommon_dl::xkbcommon_option;

const NO_DISPLAY: &str = "there is no display to open a window on; run this from a desktop \
                          session, or set DISPLAY or WAYLAND_DISPLAY";

/// A connection to the display that winit will choose, or what the player can do to have one.
pub fn connect() -> Result<Box<dyn Any>, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let connection: Box<dyn Any> = if is_set("WAYLAND_SOCKET") {
        // This is a connection already, and only winit may take it.
        Box::new(())
    } else if is_set("WAYLAND_DISPLAY") {
        Box::new(wayland_client::Connection::connect_to_env().map_err(|_| NO_DISPLAY)?)
    } else {
        let connection = x11rb::connect(None).map_err(|_| NO_DISPLAY)?;
        require(Xlib::open().is_ok(), "libX11", "libx11-6")?;
        require(Xlib_xcb::open().is_ok(), "libX11-xcb", "libx11-xcb1")?;
        require(Xcursor::open().is_ok(), "libXcursor", "libxcursor1")?;
        require(XInput2::open().is_ok(), "libXi", "libxi6")?;
        require(xkbcommon_x11_option().is_some(), "libxkbcommon-x11", "libxkbcommon-x11-0")?;
        Box::new(connection)
    };
    require(xkbcommon_option().is_some(), "libxkbcommon", "libxkbcommon0")?;
    Ok(connection)
}

fn require(loads: bool, library: &str, package: &str) -> Result<(), String> {
    loads.then_some(()).ok_or_else(|| {
        format!("the library {library} is missing (on Debian and Ubuntu: apt install {package})")
    })
}
