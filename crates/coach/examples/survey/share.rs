//! A row of the table.

use std::fmt;
use std::ops::AddAssign;

/// How many cases of how many.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub count: u32,
    pub of: u32,
}

impl Share {
    pub fn note(&mut self, counts: bool) {
        self.count += u32::from(counts);
        self.of += 1;
    }

    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.count) / f64::from(self.of.max(1))
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, more: Self) {
        self.count += more.count;
        self.of += more.of;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = format!("{} of {}", self.count, self.of);
        write!(f, "{counts:>16} {:5.0}% ", self.percent())
    }
}
