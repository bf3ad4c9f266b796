//! A sign of life for a host that cannot otherwise interrupt a search.

use std::sync::OnceLock;

static PULSE: OnceLock<fn()> = OnceLock::new();

/// Has every search in this process call `pulse` every few thousand nodes. The first one set stays.
#[doc(hidden)]
pub fn set_pulse(pulse: fn()) {
    PULSE.get_or_init(|| pulse);
}

pub(crate) fn beat() {
    if let Some(pulse) = PULSE.get() {
        pulse();
    }
}
