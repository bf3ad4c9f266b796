//! A real Valkey or Redis server for one test.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};
use tempfile::TempDir;

/// As `REDIS` in `web/tests/programs.json`.
const PROGRAMS: [&str; 3] = [
    "valkey-server",
    "redis-server",
    concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../target/valkey/bin/valkey-server"
    ),
];

/// Syncs every write to a folder of its own, and is killed when dropped.
pub struct Redis {
    program: PathBuf,
    folder: TempDir,
    port: u16,
    process: Option<Child>,
}

impl Redis {
    /// Where no server is installed, this says that the calling test is skipped.
    pub fn start() -> Option<Self> {
        let named = env::var_os("REDIS")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let runs = |program: &PathBuf| Command::new(program).arg("--version").output().is_ok();
        let Some(program) = named.or_else(|| PROGRAMS.map(PathBuf::from).into_iter().find(runs))
        else {
            crate::skipped::say("neither valkey-server nor redis-server is installed");
            return None;
        };
        let mut redis = Self {
            program,
            folder: TempDir::new().unwrap(),
            port: free_port(),
            process: None,
        };
        redis.restart();
        Some(redis)
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().ok();
            process.wait().ok();
        }
    }

    /// Starts it on the same port and data, and waits until those are loaded.
    pub fn restart(&mut self) {
        self.kill();
        let mut command = Command::new(&self.program);
        command
            .args(["--bind", "127.0.0.1", "--port", &self.port.to_string()])
            .args([
                "--appendonly",
                "yes",
                "--appendfsync",
                "always",
                "--save",
                "",
            ])
            .current_dir(&self.folder)
            .stdout(Stdio::null());
        self.process = Some(command.spawn().unwrap());
        while !self.ask("DBSIZE").starts_with(':') {
            let ended = self.process.as_mut().unwrap().try_wait().unwrap();
            assert_eq!(ended, None, "{} did not start", self.program.display());
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// The raw reply to a command; empty if the server is down.
    pub fn ask(&self, command: &str) -> String {
        let mut reply = String::new();
        if let Ok(mut stream) = TcpStream::connect(("127.0.0.1", self.port)) {
            write!(stream, "{command}\r\nQUIT\r\n").ok();
            stream.read_to_string(&mut reply).ok();
        }
        reply.trim_end().trim_end_matches("+OK").trim_end().into()
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A port below those that the system hands out, so that none takes it during a restart.
fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| fastrand::u16(10_000..30_000));
    ports
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}
