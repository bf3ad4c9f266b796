use outflank_text::{Catalogue, Language};

/// Words the messages of the readers, and of the set-up checks.
pub static ENGLISH: Catalogue = Catalogue::new(
    Language::ENGLISH,
    include_str!("../../../locales/en/formats.ftl"),
);
