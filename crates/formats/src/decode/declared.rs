//! The encoding that a text names for itself.

use encoding_rs::{Encoding, UTF_8};

/// What a game starts with, and a variation does not.
const FIRST_NAMES: &str = "GM FF CA AP SZ GN EV DT PB PW";

/// Whether an SGF game starts here, and not a variation.
pub(super) fn opens_game(bytes: &[u8]) -> bool {
    let node = bytes.strip_prefix(b"(").map(<[u8]>::trim_ascii_start);
    let node = node.and_then(|node| node.strip_prefix(b";"));
    let is_first = |name: &[u8]| FIRST_NAMES.split(' ').any(|it| it.as_bytes() == name);
    node.is_some_and(|node| node.trim_ascii_start().get(..2).is_some_and(is_first))
}

/// SGF's `CA[Shift_JIS]`.
pub(super) fn in_game(bytes: &[u8]) -> Option<&'static Encoding> {
    after(b"CA[", bytes)
}

/// HTML's and mail's `charset=Shift_JIS`.
pub(super) fn in_page(bytes: &[u8]) -> Option<&'static Encoding> {
    after(b"charset=", bytes)
}

/// A declaration of Unicode counts for nothing, since it is asked only about bytes that are not.
fn after(mark: &[u8], bytes: &[u8]) -> Option<&'static Encoding> {
    let mut places = bytes.windows(mark.len());
    let rest = &bytes[places.position(|it| it.eq_ignore_ascii_case(mark))? + mark.len()..];
    let mut words = rest.split(|byte| b"]\"'>/; \r\n".contains(byte));
    let encoding = match words.find(|word| !word.is_empty())? {
        // Windows programs' name for it, which browsers do not know.
        label if label.eq_ignore_ascii_case(b"cp932") => encoding_rs::SHIFT_JIS,
        label => Encoding::for_label_no_replacement(label)?,
    };
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}
