//! Options that take `N` or `LEAST-MOST`.

use std::{ops::RangeInclusive, str::FromStr};

/// How far from a single difficulty a level may be.
const LEEWAY: f64 = 0.5;
/// Well past the hardest level known.
const MOST_DIFFICULTY: f64 = 100.0;

pub fn par(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    ends(text).ok_or("write a number, or a range from low to high such as 4-8")
}

pub fn difficulty(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let range = ends(text)
        .filter(|it: &RangeInclusive<f64>| *it.start() >= 0.0 && *it.end() <= MOST_DIFFICULTY);
    let range =
        range.ok_or("write a number up to 100, or a range from low to high such as 6-9.5")?;
    let leeway = if text.parse::<f64>().is_ok() { LEEWAY } else { 0.0 };
    Ok(range.start() - leeway..=range.end() + leeway)
}

fn ends<T: FromStr + PartialOrd>(text: &str) -> Option<RangeInclusive<T>> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    Some(least.trim().parse().ok()?..=most.trim().parse().ok()?).filter(|it| !it.is_empty())
}
