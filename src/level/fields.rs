//! From a file's fields to a level or a pack, noting everything that is wrong with them.

use super::{
    Kind, Level, Title,
    findings::Findings,
    outline::{self, Field, Heading, Outline, optional},
    rows,
};
use crate::{say, words::shortened};

/// The three fields that levels and packs share.
pub(super) fn title(findings: &mut Findings, outline: &Outline) -> Title {
    check_names(findings, outline);
    let [name, author, note] = ["name", "author", "note"]
        .map(|name| outline.field(name).and_then(|field| words(findings, field)))
        .map(Option::unwrap_or_default);
    Title { name, author, note }
}

/// `None` only if something has been added to the findings.
pub(super) fn level(findings: &mut Findings, outline: &Outline) -> Option<Level> {
    let Heading::Level(kind) = outline.heading else {
        findings.add(outline.keyword.clone(), say!(problem_is_pack), say!(problem_kind_help));
        return None;
    };
    let Title { name, author, note } = title(findings, outline);
    let par = outline.field("par").and_then(|field| number(findings, field));
    let layout = rows::read(findings, kind, outline.field("rows")?.value.clone())?;
    Some(Level { kind, name, author, note, par, layout })
}

/// Those of a pack's levels that are sound.
pub(super) fn levels(findings: &mut Findings, pack: &Outline) -> Vec<(Level, Outline)> {
    let (text, Some(field)) = (findings.text, pack.field("levels")) else { return Vec::new() };
    let list = outline::unwrapped(text, field.value.clone());
    let items = outline::items(text, list.clone()).unwrap_or_else(|| {
        if &text[list.clone()] != "None" {
            findings.add(list, say!(problem_levels_not_list), say!(problem_levels_help));
        }
        Vec::new()
    });
    let read = |item: std::ops::Range<usize>| {
        let Ok(outline) = Outline::within(text, item.clone()) else {
            findings.add(item, say!(problem_not_level), say!(problem_shape_help));
            return None;
        };
        Some((level(findings, &outline)?, outline))
    };
    items.into_iter().filter_map(read).collect()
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
    let known: &[&str] = match outline.heading {
        Heading::Pack => &["name", "author", "note", "levels"],
        Heading::Level(Kind::Curling) => &["name", "author", "note", "par", "rows"],
        Heading::Level(Kind::Maze) => &["name", "author", "note", "rows"],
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
        let cause = say!(problem_unknown_field, name = name, kind = outline.heading.keyword());
        findings.add(field.key.clone(), cause, help);
    }
    for (name, example) in [("name", "\"…\""), ("rows", "[\"S.#\", \"..G\"]")] {
        if known.contains(&name) && !meant.contains(&name) {
            let help = say!(problem_missing_field_help, name = name, example = example);
            findings.add(outline.keyword.clone(), say!(problem_missing_field, name = name), help);
        }
    }
}
