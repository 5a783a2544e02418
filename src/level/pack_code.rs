//! A pack's share code, `pack1-`. It is sealed like [any other](super::code), and holds:
//!
//! 1. the length of the rest, so that a reader knows where a code ends that mail has wrapped;
//! 2. the pack's name, author and note;
//! 3. for each level its name, author and note, its claim of par plus one (or 0), and the prefix and
//!    the contents of its own code.
//!
//! Each piece of text or contents comes after its length, and each number is a varint.

use super::{
    BadCode, Bundle, Code, Level, Title,
    seal::{self, PREFIX_LENGTH},
    varint::{put_number, take_number},
};

pub(super) const PACK: &str = "pack1-";
/// Characters. Every browser takes a link that is somewhat longer.
pub(super) const LONGEST: usize = 64_000;

impl Bundle {
    pub fn code(&self) -> Result<String, BadCode> {
        let Title { name, author, note } = &self.title;
        let mut rest = Vec::new();
        [name, author, note].iter().for_each(|words| put(&mut rest, words.as_bytes()));
        for level @ Level { name, author, note, par, .. } in &self.levels {
            let code = Code::of(level).map_err(|bad| BadCode::InPack(name.clone(), bad.into()))?;
            let (prefix, contents) = code.contents();
            [name, author, note].iter().for_each(|words| put(&mut rest, words.as_bytes()));
            put_number(&mut rest, par.map_or(0, |par| (par as u64).saturating_add(1)));
            put(&mut rest, &[prefix.as_bytes(), &contents].concat());
        }
        let mut contents = Vec::new();
        put(&mut contents, &rest);
        Some(seal::seal(PACK, &contents))
            .filter(|code| code.len() <= LONGEST)
            .ok_or(BadCode::PackTooLarge)
    }

    /// From what follows the prefix. Whatever follows the code is left alone.
    pub(super) fn from_code(symbols: &str) -> Result<Self, BadCode> {
        let body = length(symbols).and_then(|it| symbols.get(..it)).ok_or(BadCode::Damaged)?;
        let contents = seal::unseal(PACK, body)?;
        let mut rest = take(&mut &contents[..]).ok_or(BadCode::Damaged)?;
        let title = take_title(&mut rest).ok_or(BadCode::Damaged)?;
        let mut levels = Vec::new();
        while !rest.is_empty() {
            levels.push(take_level(&mut rest).unwrap_or(Err(BadCode::Damaged))?);
        }
        Ok(Self { title, levels })
    }
}

/// How many symbols the code has, as its first few say.
fn length(symbols: &str) -> Option<usize> {
    let opening = seal::opening(symbols)?;
    let mut unread = &opening[..];
    let rest = usize::try_from(take_number(&mut unread)?).ok().filter(|&rest| rest < LONGEST)?;
    Some(seal::symbols_for(opening.len() - unread.len() + rest))
}

fn put(bytes: &mut Vec<u8>, piece: &[u8]) {
    put_number(bytes, piece.len() as u64);
    bytes.extend(piece);
}

fn take<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = usize::try_from(take_number(bytes)?).ok()?;
    bytes.split_off(..length)
}

fn take_title(bytes: &mut &[u8]) -> Option<Title> {
    let mut words = || String::from_utf8(take(bytes)?.into()).ok();
    Some(Title { name: words()?, author: words()?, note: words()? })
}

fn take_level(bytes: &mut &[u8]) -> Option<Result<Level, BadCode>> {
    let Title { name, author, note } = take_title(bytes)?;
    let par = usize::try_from(take_number(bytes)?).ok()?.checked_sub(1);
    let (prefix, contents) = take(bytes)?.split_at_checked(PREFIX_LENGTH)?;
    match Code::from_contents(str::from_utf8(prefix).ok()?, contents) {
        // A few bytes of recipe can be a maze of millions of tiles, and a pack is never made of them.
        Ok(code) if code.recipe().is_some() => None,
        Ok(code) => Some(Ok(Level { name, author, note, par, ..code.level() })),
        Err(bad) => Some(Err(bad)),
    }
}
