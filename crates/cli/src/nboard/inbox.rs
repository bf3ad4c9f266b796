//! Reads commands on a thread of its own, so that `ping` and `quit` can stop a running search.

use crate::input;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

/// A script may send `quit` right behind its questions, so quick searches get time to finish.
const GRACE: Duration = Duration::from_millis(500);

/// Set while any reason to stop is waiting: a `ping` that is not yet taken, or a `quit`.
#[derive(Default)]
pub struct Interrupt {
    pub flag: AtomicBool,
    reasons: Mutex<i64>,
}

impl Interrupt {
    fn count(&self, change: i64) {
        if let Ok(mut reasons) = self.reasons.lock() {
            *reasons += change;
            self.flag.store(*reasons > 0, Ordering::Relaxed);
        }
    }
}

/// The lines before `quit`.
pub fn commands(interrupt: Arc<Interrupt>) -> impl Iterator<Item = io::Result<String>> {
    let (sender, lines) = mpsc::sync_channel(1024);
    let arrivals = interrupt.clone();
    thread::spawn(move || {
        for line in input::lines(io::stdin().lock()) {
            if is(&line, "quit") {
                drop(sender);
                thread::sleep(GRACE);
                return arrivals.count(1);
            }
            arrivals.count(is(&line, "ping").into());
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    lines
        .into_iter()
        .inspect(move |line| interrupt.count(-i64::from(is(line, "ping"))))
}

fn is(line: &io::Result<String>, command: &str) -> bool {
    line.as_ref()
        .is_ok_and(|line| split_word(line).0 == command)
}

/// The first word in lower case, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_lowercase(), rest.trim())
}
