//! Parlour, with the games that it ships.

fn main() -> std::process::ExitCode {
    parlour::Parlour::new().run()
}
