//! What every share code is: a prefix, then Crockford's Base32 of the contents and a CRC-32 of both.

use super::BadCode;
use data_encoding::{Encoding, Specification};
use std::sync::LazyLock;

pub(super) const PREFIX_LENGTH: usize = "curl1-".len();

/// It has no two symbols that look alike, and reads I and L as 1, and O as 0.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    (base32.translate.from, base32.translate.to) = ("ILO".into(), "110".into());
    base32.encoding().expect("there are 32 different symbols")
});

fn checksum(prefix: &str, contents: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[prefix.as_bytes(), contents].concat()).to_le_bytes()
}

/// The text of a code.
pub(super) fn seal(prefix: &str, contents: &[u8]) -> String {
    prefix.to_owned() + &BASE32.encode(&[contents, &checksum(prefix, contents)].concat())
}

/// The contents of a code, from its prefix in lower case and what follows that, in either.
pub(super) fn unseal(prefix: &str, body: &str) -> Result<Vec<u8>, BadCode> {
    let bytes = BASE32.decode(body.to_ascii_uppercase().as_bytes()).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((contents, sum)) if *sum == checksum(prefix, contents) => Ok(contents.to_vec()),
        _ => Err(BadCode::Damaged),
    }
}

/// The first five bytes of a code's contents, unchecked.
pub(super) fn opening(body: &str) -> Option<Vec<u8>> {
    BASE32.decode(body.get(..8)?.to_ascii_uppercase().as_bytes()).ok()
}

/// How many symbols follow the prefix, for contents of some length.
pub(super) fn symbols_for(bytes: usize) -> usize {
    BASE32.encode_len(bytes + size_of::<u32>())
}
