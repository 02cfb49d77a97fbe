//! The value of `-n`: one size, or a list of them.

use itertools::Itertools;

use crate::commands::args;
use crate::runner::text::regex;

/// Numbers of blocks, in ascending order and without repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes(pub Vec<u64>);

impl Sizes {
    /// Reads a list such as `1e3,1e4`. No size starts with a zero, so `10,000` is still one number.
    pub fn parse(text: &str) -> Result<Self, String> {
        let parts = text.split(',').map(str::trim).collect_vec();
        let has_digit_group = parts[1..].iter().any(|part| regex!(r"^0\d\d$").is_match(part));
        if !has_digit_group {
            let sizes: Vec<u64> =
                parts.iter().map(|part| args::read_count(part, 1)).try_collect()?;
            return Ok(Self(sizes.into_iter().sorted().dedup().collect()));
        }
        match regex!(r"^\d{1,3}(,\d{3})+$").is_match(text) {
            true => Ok(Self(vec![args::read_count(text, 1)?])),
            false => {
                Err("commas separate the sizes, so write each without any, as in 1000,1e4".into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sizes;

    #[test]
    fn commas_separate_sizes_unless_they_plainly_group_digits() {
        for (text, sizes) in [
            ("1e4, 1e3,1_000", &[1000, 10_000][..]),
            ("10,100", &[10, 100]),
            ("10,000", &[10_000]),
            ("1,500,000", &[1_500_000]),
        ] {
            assert_eq!(Sizes::parse(text), Ok(Sizes(sizes.into())));
        }
        for bad in ["1,000,10,000", "10,", "5,0", ""] {
            assert!(Sizes::parse(bad).is_err(), "{bad}");
        }
    }
}
