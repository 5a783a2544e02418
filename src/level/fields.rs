//! From a file's fields to a level, or to everything that is wrong with them.

use super::{
    Kind, Level, Problem,
    findings::Findings,
    outline::{Field, Outline, optional},
    rows,
};
use crate::{say, words::shortened};

pub(super) fn level(text: &str, outline: &Outline) -> Result<Level, Vec<Problem>> {
    let mut findings = Findings::new(text);
    check_names(&mut findings, outline);
    let [name, author, note] = ["name", "author", "note"]
        .map(|name| outline.field(name).and_then(|field| words(&mut findings, field)))
        .map(Option::unwrap_or_default);
    let par = outline.field("par").and_then(|field| number(&mut findings, field));
    let rows = outline.field("rows");
    let layout = rows.and_then(|rows| rows::read(&mut findings, outline.kind, rows.value.clone()));
    match layout {
        Some(layout) if findings.is_empty() => {
            Ok(Level { kind: outline.kind, name, author, note, par, layout })
        }
        _ => Err(findings.into_problems()),
    }
}

fn words(findings: &mut Findings, Field { name, value, .. }: &Field) -> Option<String> {
    optional(&findings.text[value.clone()]).unwrap_or_else(|_| {
        let help = say!(problem_not_text_help, name = name.as_str());
        findings.add(value.clone(), say!(problem_not_text, name = name.as_str()), help);
        None
    })
}

fn number(findings: &mut Findings, Field { value, .. }: &Field) -> Option<usize> {
    optional(&findings.text[value.clone()]).unwrap_or_else(|_| {
        findings.add(value.clone(), say!(problem_not_number), say!(problem_not_number_help));
        None
    })
}

/// Finds fields that are unknown, repeated or missing.
fn check_names(findings: &mut Findings, outline: &Outline) {
    let known: &[&str] = match outline.kind {
        Kind::Curling => &["name", "author", "note", "par", "rows"],
        Kind::Maze => &["name", "author", "note", "rows"],
    };
    let mut meant = Vec::new();
    for field in &outline.fields {
        let name = field.name.as_str();
        if known.contains(&name) {
            if meant.contains(&name) {
                let cause = say!(problem_repeated_field, name = name);
                findings.add(field.key.clone(), cause, say!(problem_repeated_field_help));
            }
            meant.push(name);
            continue;
        }
        let name = shortened(name, 30);
        let is_close =
            |known: &&str| strsim::osa_distance(known, &name.to_lowercase()) <= known.len() / 2;
        let guess =
            known.iter().copied().find(is_close).filter(|guess| outline.field(guess).is_none());
        let help = match guess {
            Some(guess) => say!(problem_misspelt_help, name = guess),
            None => say!(problem_fields_help, names = known.join(", ")),
        };
        meant.extend(guess);
        let cause = say!(problem_unknown_field, name = name, kind = outline.kind.keyword());
        findings.add(field.key.clone(), cause, help);
    }
    for (name, example) in [("name", "\"…\""), ("rows", "[\"S.#\", \"..G\"]")] {
        if !meant.contains(&name) {
            let help = say!(problem_missing_field_help, name = name, example = example);
            findings.add(outline.keyword.clone(), say!(problem_missing_field, name = name), help);
        }
    }
}
