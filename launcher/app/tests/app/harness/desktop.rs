//! A virtual display, and Parlour's window on it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::home::Home;
use super::shot::Shot;
use super::skip::skip;

/// Long enough for a busy machine that renders in software. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(40);

/// A display of its own. There is one at a time, since software rendering takes every core.
pub struct Desktop {
    server: Child,
    display: String,
    folder: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// `None` where the tools are missing, except under `make test`, which has installed them.
    pub fn start() -> Option<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let installed = |tool| Command::new(tool).arg("-help").output().is_ok();
        if !(installed("Xvfb") && installed("xdotool")) {
            assert!(
                std::env::var_os("PARLOUR_NEED_WINDOW").is_none(),
                "Xvfb or xdotool is missing"
            );
            skip("this test needs Xvfb and xdotool");
            return None;
        }
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"])
            .args(["-noreset", "-nocursor", "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Some(Self { server, display: format!(":{}", number.trim()), folder, _turn })
    }

    /// The binary, on this display.
    pub fn command(&self, home: &Home, args: &[&str]) -> Command {
        let mut command = home.command(args);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts Parlour, and waits until its window has the focus and shows something.
    pub fn open(&self, home: &Home, args: &[&str]) -> Window<'_> {
        self.start_window(&mut self.command(home, args))
    }

    /// As [`open`](Self::open), for a [`command`](Self::command) that has been added to.
    pub fn start_window(&self, command: &mut Command) -> Window<'_> {
        let (log, log_path) =
            tempfile::NamedTempFile::new_in(&self.folder).unwrap().keep().unwrap();
        let process = command.stderr(log).spawn().unwrap();
        let pid = process.id().to_string();
        let mut window = Window { desktop: self, process, id: String::new(), log_path };
        let search = || {
            self.xdotool(&["search", "--all", "--onlyvisible", "--pid", &pid, "--name", "Parlour"])
        };
        window.wait_until("the window opens", || !search().is_empty());
        window.id = search();
        self.xdotool(&["windowmove", &window.id, "0", "0", "windowfocus", &window.id]);
        window.wait_for_picture("a first frame", |shot| {
            let corner = shot.pixel(0, 0);
            shot.share(|pixel| pixel != corner) > 0.01
        });
        window
    }

    fn xdotool(&self, args: &[&str]) -> String {
        let output = Command::new("xdotool").args(args).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&output.unwrap().stdout).trim().to_owned()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked to end, rather than killed, it removes its socket.
        Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status().ok();
        self.server.wait().ok();
    }
}

/// Parlour's window, at the display's top left. The process is killed when this is dropped.
pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Child,
    id: String,
    log_path: PathBuf,
}

impl Window<'_> {
    /// Presses and releases keys by their X names, such as `"ctrl+z"` or `"Down Down Return"`.
    pub fn key(&mut self, keys: &str) {
        self.desktop.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn key_down(&mut self, key: &str) {
        self.desktop.xdotool(&["keydown", key]);
    }

    pub fn key_up(&mut self, key: &str) {
        self.desktop.xdotool(&["keyup", key]);
    }

    pub fn type_text(&mut self, text: &str) {
        self.desktop.xdotool(&["type", "--", text]);
    }

    pub fn move_to(&mut self, x: i32, y: i32) {
        self.desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    pub fn mouse_down(&mut self) {
        self.desktop.xdotool(&["mousedown", "1"]);
    }

    pub fn mouse_up(&mut self) {
        self.desktop.xdotool(&["mouseup", "1"]);
    }

    pub fn click(&mut self, x: i32, y: i32) {
        self.desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.move_to(from.0, from.1);
        self.mouse_down();
        self.move_to((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        self.move_to(to.0, to.1);
        self.mouse_up();
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.desktop.xdotool(&["windowsize", &self.id, &width.to_string(), &height.to_string()]);
    }

    pub fn size(&self) -> (usize, usize) {
        let geometry = self.desktop.xdotool(&["getwindowgeometry", "--shell", &self.id]);
        let field = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        field("WIDTH=").zip(field("HEIGHT=")).unwrap_or((1280, 720))
    }

    /// What the program has written to standard error.
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log_path).unwrap_or_default()
    }

    pub fn screenshot(&self) -> Shot {
        let (width, height) = self.size();
        let frame_buffer = std::fs::read(self.desktop.folder.path().join("Xvfb_screen0")).unwrap();
        Shot::from_frame_buffer(&frame_buffer, width, height)
    }

    /// Fails, with the log and a screenshot, if the program ends or patience runs out first.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut() -> bool) {
        self.wait(what, |_| condition().then_some(()));
    }

    /// Waits for `"launcher"`, `"paused"`, or a game's name, by the window's title.
    #[track_caller]
    pub fn wait_for_screen(&mut self, screen: &str) {
        self.wait(&format!("the screen is {screen}"), |window| {
            let title = window.desktop.xdotool(&["getwindowname", &window.id]).to_lowercase();
            let shown = match screen {
                "launcher" => title == "parlour",
                "paused" => title.contains("(paused)"),
                game => title == format!("{game} - parlour"),
            };
            shown.then_some(())
        });
    }

    #[track_caller]
    pub fn wait_for_picture(&mut self, what: &str, mut test: impl FnMut(&Shot) -> bool) -> Shot {
        self.wait(what, |window| Some(window.screenshot()).filter(&mut test))
    }

    /// Waits until the picture stays the same and the program, not merely slow, is asleep.
    #[track_caller]
    pub fn wait_until_still(&mut self) -> Shot {
        let (mut last, mut polls) = (None, 0);
        self.wait("the picture is still", |window| {
            let shot = window.screenshot();
            polls = if last.as_ref() == Some(&shot) && window.is_asleep() { polls + 1 } else { 0 };
            last = Some(shot);
            last.clone().filter(|_| polls >= 4)
        })
    }

    /// Whether no thread is running, ready to run or waiting for the disk.
    fn is_asleep(&self) -> bool {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.id()));
        threads.into_iter().flatten().flatten().all(|thread| {
            let status = std::fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            !status.contains("State:\tR") && !status.contains("State:\tD")
        })
    }

    /// Quits as a player would, and checks that the program ends well.
    #[track_caller]
    pub fn quit(&mut self) {
        self.key("ctrl+q");
        let status = self.wait("the program ends", |window| window.process.try_wait().unwrap());
        assert!(status.success(), "{status}\n{}", self.log());
    }

    #[track_caller]
    fn wait<T>(&mut self, what: &str, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let ended = self.process.try_wait().unwrap();
            if let Some(value) = attempt(self) {
                return value;
            }
            if ended.is_some() || Instant::now() > deadline {
                let name = format!("{}.ppm", what.replace(|c: char| !c.is_alphanumeric(), "-"));
                let picture = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
                std::fs::write(&picture, self.screenshot().to_ppm()).ok();
                panic!(
                    "gave up waiting until {what} (exit: {ended:?}); see {}\n{}",
                    picture.display(),
                    self.log()
                );
            }
            std::thread::sleep(POLL);
        }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
