use crate::{BINARY, Running};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};
use tempfile::TempDir;

/// `outflank serve`, with a home folder of its own.
pub struct Server {
    process: Running,
    pub home: TempDir,
    pub address: String,
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        Self::after(":", options)
    }

    /// Runs a shell command first, in the home folder and the same process.
    pub fn after(preparation: &str, options: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let script = format!("{preparation}; exec \"$0\" --port 0 --no-open \"$@\"");
        let child = Command::new("sh")
            .args(["-c", &script, BINARY])
            .args(options)
            .current_dir(&home)
            .env("HOME", home.path())
            .env_remove("XDG_DATA_HOME")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let mut process = Running(child.unwrap());
        let line = BufReader::new(process.0.stdout.take().unwrap())
            .lines()
            .next();
        let address = line.unwrap().unwrap().split('/').nth(2).unwrap().to_owned();
        Self {
            process,
            home,
            address,
        }
    }

    /// The head and the body of the answer to a request such as `GET /`.
    pub fn ask(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn has_rooms(&self) -> bool {
        self.ask("GET /rooms/v1").ends_with(r#"{"rooms":1}"#)
    }

    pub fn is_healthy(&self) -> bool {
        let answer = self.ask("GET /health");
        assert!(
            answer.contains(" 200 ") || answer.contains(" 503 "),
            "{answer}"
        );
        answer.contains(" 200 ")
    }

    /// Asks it to stop, as a service manager does, and returns its exit code and its log.
    pub fn stop(&mut self) -> (Option<i32>, String) {
        let kill = format!("kill -TERM {}", self.process.0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        let mut log = String::new();
        self.process
            .0
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut log)
            .unwrap();
        (self.process.0.wait().unwrap().code(), log)
    }

    /// Everything under the home folder but folders.
    pub fn files(&self) -> Vec<PathBuf> {
        let (mut files, mut folders) = (Vec::new(), vec![self.home.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
                if path.is_dir() {
                    &mut folders
                } else {
                    &mut files
                }
                .push(path);
            }
        }
        files
    }
}

/// A file for rooms that outlives the servers on it.
pub fn rooms_file() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("rooms.sqlite");
    (folder, path.to_str().unwrap().into())
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "it never happened"
        );
        thread::sleep(Duration::from_millis(50));
    }
}
