//! Parlour, with the games that it ships.

// Or Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    use_the_callers_console();
    parlour::Parlour::new().run()
}

/// Lets the commands print where they were typed. It does nothing if there is no such console.
#[cfg(windows)]
#[allow(unsafe_code, reason = "a call to the system")]
fn use_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and nothing has used the standard streams yet.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
