//! Tells records from loose text.

use super::{properties, quest, tags};

/// Whether a record with a syntax of its own starts here.
pub(super) fn opens_record(text: &str) -> bool {
    properties::opens(text) || tags::opens(text) || quest::opens(text)
}
