//! The catalogues in `assets/words`, and the fonts that they are set in.

use crate::command_line::Desk;
use curling::{
    level::Pack,
    picture::{Face, INTER, NOTO_SANS},
    say,
    words::{Catalogue, Language, Phrase, seconds},
};
use fluent_syntax::{ast::Entry, parser, serializer};
use fontique::{Blob, FontInfo, SourceId, SourceInfo, SourceKind};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

fn language(code: &str) -> Language {
    Language::closest(code).unwrap()
}

/// Each message's text, as it is written in a file, by its id.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse_runtime(language.source()).unwrap().body {
        if let Entry::Message(ref message) = entry {
            let id = message.id.name;
            let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            assert!(messages.insert(id, text).is_none(), "{id} is twice in {}", language.code());
        }
    }
    messages
}

/// The names that follow a mark, such as the arguments after each `$`.
fn names_after<'a>(mark: &str, text: &'a str) -> BTreeSet<&'a str> {
    let name =
        |rest: &'a str| rest.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).next();
    text.split(mark).skip(1).filter_map(name).collect()
}

/// The variants that the program chooses by name. Plurals and numbers are each language's affair.
fn named_variants(text: &str) -> BTreeSet<&str> {
    let variants =
        text.lines().filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('['));
    let keys = variants.filter_map(|rest| rest.split(']').next());
    let is_plural = |key: &str| ["zero", "one", "two", "few", "many", "other"].contains(&key);
    keys.filter(|key| !is_plural(key) && key.parse::<u32>().is_err()).collect()
}

/// The ids of the campaign's names and notes.
fn campaign_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for pack in Pack::built_in() {
        let levels = pack.levels().map(|(_, it)| (&it.level().name, &it.level().note));
        for (name, note) in levels.chain([(&pack.title.name, &pack.title.note)]) {
            let slug = name.to_lowercase().replace('\'', "").replace(' ', "-");
            assert!(ids.insert(format!("name-{slug}")), "two are named {name}");
            ids.extend((!note.is_empty()).then(|| format!("note-{slug}")));
        }
    }
    ids
}

#[test]
fn every_catalogue_has_every_message_with_the_same_arguments() {
    let english = messages(Language::ENGLISH);
    let mut wanted = campaign_ids();
    wanted.extend(english.keys().map(|id| id.to_string()));
    assert!(Language::all().count() >= 5);
    for language in Language::all().skip(1) {
        let (code, own) = (language.code(), messages(language));
        let ids: BTreeSet<_> = own.keys().map(|id| id.to_string()).collect();
        let differences: Vec<_> = ids.symmetric_difference(&wanted).collect();
        assert!(differences.is_empty(), "{code} lacks these, or has them spare: {differences:?}");
        for (id, text) in &own {
            let model = english.get(id).map_or("", String::as_str);
            assert_eq!(names_after("$", text), names_after("$", model), "{id} in {code}");
            assert_eq!(named_variants(text), named_variants(model), "{id} in {code}");
        }
    }
}

#[test]
fn every_character_has_a_glyph_without_the_systems_fonts() {
    let has = |bytes: &'static [u8]| {
        let file = SourceKind::Memory(Blob::new(Arc::new(bytes)));
        let font = FontInfo::from_source(SourceInfo::new(SourceId::new(), file), 0).unwrap();
        let charmap = font.charmap_index().charmap(bytes).unwrap();
        move |letter: char| charmap.map(letter).is_some_and(|glyph| glyph != 0)
    };
    for language in Language::all() {
        let (inter, noto) = (INTER.map(has), has(NOTO_SANS[usize::from(language.is_japanese())]));
        let text: String = messages(language).into_values().collect();
        let lacks = |&letter: &char| !(inter.iter().all(|has| has(letter)) || noto(letter));
        let letters = text.chars().chain(text.to_uppercase().chars().collect::<Vec<_>>());
        let missing: BTreeSet<_> = letters.filter(|it| *it != '\n').filter(lacks).collect();
        assert!(missing.is_empty(), "no font has these of {}: {missing:?}", language.code());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn rare_characters_come_from_the_system() {
    for letter in "圳婷練習한글".chars() {
        let face = Face::with(letter, true, Language::ENGLISH);
        assert!(face.is_some(), "no font has {letter}; is fonts-noto-cjk installed?");
    }
    assert!(Face::with('直', true, language("ja")) != Face::with('直', true, language("zh-CN")));
    assert!(Face::with('\u{10fffd}', true, Language::ENGLISH).is_none());
}

#[test]
fn numbers_plurals_dates_and_quotes_follow_the_language() {
    let all = |phrase: Phrase| {
        ["de", "es", "ja", "zh-CN"].map(|code| Catalogue::of(language(code)).typeset(&phrase))
    };
    let steps = |count: usize| all(say!(steps, count = count));
    assert_eq!(steps(1), ["1 Schritt", "1 paso", "1歩", "1 步"]);
    assert_eq!(steps(12_345), ["12.345 Schritte", "12\u{a0}345 pasos", "12,345歩", "12,345 步"]);
    assert_eq!(
        all(seconds(Duration::from_millis(3_050))),
        ["3,05 s", "3,05 s", "3.05秒", "3.05 秒"]
    );
    assert_eq!(
        all(say!(date, day = "5", month = say!(month, month = 3_usize), year = "2027")),
        ["5. März 2027", "5 de marzo de 2027", "2027年3月5日", "2027年3月5日"]
    );
    assert_eq!(
        all(say!(problem_missing_field, name = "rows")),
        ["„rows“ fehlt", "falta «rows»", "「rows」がありません", "缺少 “rows”"]
    );
}

#[test]
fn only_the_campaigns_names_are_translated() {
    let german = Catalogue::of(language("de"));
    assert_eq!(german.typeset(&Phrase::campaign_name("Shepherd's Crook")), "Hirtenstab");
    assert_eq!(german.typeset(&Phrase::verbatim("Shepherd's Crook")), "Shepherd's Crook");
    assert_eq!(Phrase::campaign_name("Shepherd's Crook").to_string(), "Shepherd's Crook");
}

#[test]
fn the_flag_reaches_a_worksheet_but_not_the_terminal() {
    let desk = Desk::with(&[("one.txt", "S.G")]);
    let sheet = |flag: &str| {
        assert_eq!(desk.run(&format!("{flag} convert one.txt sheet.pdf --force")).status, 0);
        std::fs::read(desk.path("sheet.pdf")).unwrap()
    };
    assert!(sheet("") == sheet("--lang en") && sheet("") != sheet("--lang zh-cn"));
    assert_eq!(desk.run("solve one.txt --lang ja").out, desk.run("solve one.txt").out);
    let refused = desk.run("--lang tlh");
    assert!(refused.status == 2 && refused.err.contains("zh-CN"), "{refused:?}");
}
