use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::limits::{Control, Limits};

/// Watches the limits that can end a search midway.
#[derive(Clone, Copy)]
pub(super) struct Watch<'a> {
    stop: Option<&'a AtomicBool>,
    nodes: Option<u64>,
    timer: Option<Timer<'a>>,
}

#[derive(Clone, Copy)]
struct Timer<'a> {
    clock: &'a dyn Fn() -> Duration,
    started: Duration,
    allowed: Duration,
}

impl<'a> Watch<'a> {
    /// A promised solve heeds the stop flag alone.
    pub fn start(limits: &Limits, control: &Control<'a>, promised: bool) -> Self {
        let timer = control.clock.zip(limits.time).filter(|_| !promised);
        Self {
            stop: control.stop,
            nodes: limits.nodes.filter(|_| !promised),
            timer: timer.map(|(clock, allowed)| Timer {
                clock,
                started: clock(),
                allowed,
            }),
        }
    }

    /// Whether the search was stopped, or has used this share of its nodes or time.
    pub fn has_spent(&self, nodes: u64, percent: u32) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self
                .nodes
                .is_some_and(|allowed| nodes >= allowed / 100 * u64::from(percent))
            || self
                .timer
                .is_some_and(|timer| self.has_taken(timer.allowed, percent))
    }

    /// Whether the search has run for this share of `time`.
    pub fn has_taken(&self, time: Duration, percent: u32) -> bool {
        self.timer.is_some_and(|timer| {
            (timer.clock)().saturating_sub(timer.started) >= (time / 100).saturating_mul(percent)
        })
    }
}
