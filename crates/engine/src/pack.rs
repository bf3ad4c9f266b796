//! The envelope of learned data: a four-byte tag, a version, a checksum, and a deflated body.

use thiserror::Error;

/// No body comes near this, so a damaged file cannot exhaust memory.
const MAX_BODY_BYTES: usize = 16 << 20;

/// Why a model or a book was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum DataError {
    /// The file is something else.
    #[error("this is not an Outflank {0} file")]
    WrongKind(&'static str),
    /// The file is of a version that this build does not read.
    #[error("the {kind} file has format version {found}, and this build reads version {supported}")]
    Version {
        /// "model" or "book".
        kind: &'static str,
        /// The file's version.
        found: u32,
        /// The newest version that this build reads.
        supported: u32,
    },
    /// The file was cut short or changed.
    #[error("the {0} file is damaged: {1}")]
    Damaged(&'static str, &'static str),
}

pub(crate) struct Format {
    pub kind: &'static str,
    pub tag: [u8; 4],
    /// The version that is written. Every one before it is read too.
    pub version: u32,
}

impl Format {
    pub fn pack(&self, body: &[u8]) -> Vec<u8> {
        let deflated = miniz_oxide::deflate::compress_to_vec(body, 9);
        let checksum = crc32fast::hash(&deflated);
        [
            &self.tag[..],
            &self.version.to_le_bytes(),
            &checksum.to_le_bytes(),
            &deflated,
        ]
        .concat()
    }

    /// Opens the envelope and reads the body with `read`, which is told the version and must use all of it.
    pub fn unpack<T>(
        &self,
        file: &[u8],
        read: impl FnOnce(&mut Reader, u32) -> Option<T>,
    ) -> Result<T, DataError> {
        let damaged = |cause| DataError::Damaged(self.kind, cause);
        let mut header = Reader(file);
        if header.bytes() != Some(self.tag) {
            return Err(DataError::WrongKind(self.kind));
        }
        let mut word = || {
            header
                .bytes()
                .map(u32::from_le_bytes)
                .ok_or(damaged("it is cut short"))
        };
        let (found, checksum) = (word()?, word()?);
        if !(1..=self.version).contains(&found) {
            return Err(DataError::Version {
                kind: self.kind,
                found,
                supported: self.version,
            });
        }
        if checksum != crc32fast::hash(header.0) {
            return Err(damaged("its checksum does not match"));
        }
        let body = miniz_oxide::inflate::decompress_to_vec_with_limit(header.0, MAX_BODY_BYTES)
            .map_err(|_| damaged("it does not unpack"))?;
        let mut body = Reader(&body);
        read(&mut body, found)
            .filter(|_| body.is_empty())
            .ok_or(damaged("its contents are malformed"))
    }
}

pub(crate) struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    /// Overwrites each of `items` with the next little-endian number.
    pub fn fill<T, const N: usize>(
        &mut self,
        items: &mut [T],
        parse: fn([u8; N]) -> T,
    ) -> Option<()> {
        for item in items {
            *item = parse(self.bytes()?);
        }
        Some(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
