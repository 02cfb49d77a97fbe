//! Other people's text: the one place where their bytes become that, and patterns to search it by.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file or of a tool's messages: UTF-8, UTF-16 with a byte order mark, or a legacy
/// encoding, of which Korean Windows's is the likeliest.
pub fn of(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not as the last bytes, since a program may have been stopped in the middle of a character.
    detector.feed(bytes, false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A regular expression, which is compiled once, when it is first used.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("the pattern is a valid literal")
        });
        &*REGEX
    }};
}
pub(crate) use regex;
