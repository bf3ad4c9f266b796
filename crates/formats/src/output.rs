use crate::Format;

/// What a file of games can be written as: a format for other programs, or a layout for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// For other programs.
    Format(Format),
    /// A numbered score sheet to print, with the details but no comments or times.
    Sheet,
    /// A row for a spreadsheet, with the details but no comments or times.
    Csv,
}

impl Output {
    /// Every one, the formats first.
    pub fn all() -> impl Iterator<Item = Self> {
        let formats = Format::ALL.iter().copied().map(Self::Format);
        formats.chain([Self::Sheet, Self::Csv])
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Format(format) => format.name(),
            Self::Sheet => "sheet",
            Self::Csv => "csv",
        }
    }

    /// The one of this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|output| output.name().eq_ignore_ascii_case(name))
    }
}
