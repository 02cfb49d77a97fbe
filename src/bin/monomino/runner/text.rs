//! The one place where other people's bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file or of a tool's messages: UTF-8, UTF-16 with a byte order mark, or a legacy encoding, of which
/// Korean Windows's is the likeliest.
pub fn of(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
