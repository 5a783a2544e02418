//! Characters that people, and their word processors, type in place of RON's.

use crate::{
    level::{Problem, findings::Findings, letters::unquoted},
    say,
    words::Phrase,
};
use std::ops::Range;

/// Every slip up to the first quote that has no partner.
pub(super) fn find(text: &str, tokens: &[Range<usize>]) -> Vec<Problem> {
    let mut findings = Findings::new(text);
    let mut reported_up_to = 0;
    for (index, span) in tokens.iter().enumerate() {
        let token = &text[span.clone()];
        if is_unclosed(token, tokens.get(index + 1).map(|next| &text[next.clone()])) {
            if span.start >= reported_up_to {
                report_odd_quote(&mut findings, span.start);
            }
            break;
        }
        if span.start >= reported_up_to
            && let Some((cause, help)) =
                token.parse().ok().and_then(|letter| slip(letter, &text[span.end..]))
        {
            findings.add(span.clone(), cause, help);
            // What follows a wrong opening quote is not code, and neither is what follows a NUL.
            reported_up_to = match token {
                "\0" => break,
                "，" | "：" | "（" | "）" | "、" | "=" | ";" => span.end,
                _ => text[span.end..].find('\n').map_or(text.len(), |end| span.end + end),
            };
        }
    }
    findings.into_problems()
}

/// Whether a token is a string that runs on past its line and ends where no value can end.
fn is_unclosed(token: &str, follower: Option<&str>) -> bool {
    let runs_on = |body: &str| body.contains('\n') || !body.ends_with('"');
    token.strip_prefix('"').is_some_and(runs_on) && !matches!(follower, Some("," | ")" | "]"))
}

fn report_odd_quote(findings: &mut Findings, quote: usize) {
    let line = findings.text[quote..].lines().next().unwrap_or_default();
    match line.char_indices().rfind(|(_, letter)| "“”„＂".contains(*letter)) {
        Some((at, curly)) => findings.add(
            quote + at..quote + at + curly.len_utf8(),
            say!(problem_fancy_quote, letter = curly.to_string()),
            say!(problem_instead_help, plain = "\""),
        ),
        None => {
            findings.add(quote..quote + 1, say!(problem_odd_quote), say!(problem_odd_quote_help))
        }
    }
}

/// The cause and the cure, if a character outside any string is one that people type by mistake.
fn slip(letter: char, after: &str) -> Option<(Phrase, Phrase)> {
    let instead = |plain: char| say!(problem_instead_help, plain = plain.to_string());
    let shown = letter.to_string();
    Some(match letter {
        '\0' => (say!(problem_not_utf8), say!(problem_not_utf8_help)),
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '「' | '」' | '＂' | '\'' | '`' => {
            (say!(problem_fancy_quote, letter = shown), say!(problem_fancy_quotes_help))
        }
        '、' | ';' => (say!(problem_fancy_comma, letter = shown), instead(',')),
        '=' => (say!(problem_equals), instead(':')),
        '{' | '}' => (say!(problem_brace, letter = shown), say!(problem_brace_help)),
        '#' | '.' if !after.starts_with(|next: char| next == '!' || next.is_ascii_digit()) => {
            (unquoted(letter), say!(problem_unquoted_row_help))
        }
        '【' => (say!(problem_fancy_bracket, letter = shown), instead('[')),
        '】' => (say!(problem_fancy_bracket, letter = shown), instead(']')),
        '！'..='～' => {
            let plain = char::from_u32(u32::from(letter) - 0xfee0)?;
            (say!(problem_full_width, letter = shown), instead(plain))
        }
        _ if !letter.is_ascii_graphic() && !letter.is_alphanumeric() => {
            (unquoted(letter), say!(problem_unquoted_help))
        }
        _ => return None,
    })
}
