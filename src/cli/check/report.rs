//! What `check` finds in one file, for people and for programs.

use curling::{
    grid::{Moves, Pos},
    level::{Given, Kind, Playable, Problem, Profile, Puzzle, Refusal, Relation},
    rink::{Critique, Idea},
    say,
    words::is_printable,
    words::{counted, printable, shortened},
};
use serde::Serialize;
use std::io::{self, BufWriter, Write};

#[derive(Serialize)]
pub struct Report {
    pub file: String,
    pub ok: bool,
    problems: Vec<Problem>,
    /// Fails a run only with `--strict`.
    pub advice: Vec<String>,
    same_as: Option<String>,
    twin_of: Option<String>,
    #[serde(flatten)]
    facts: Option<Facts>,
    /// Other forms than RON may hold many levels, or be in no file.
    #[serde(skip)]
    is_whole_file: bool,
    #[serde(skip)]
    pub profile: Option<Profile>,
}

#[derive(Serialize)]
struct Facts {
    kind: Kind,
    name: String,
    rows: u16,
    cols: u16,
    length: usize,
    moves: String,
    #[serde(flatten)]
    curling: Option<CurlingFacts>,
}

#[derive(Serialize)]
struct CurlingFacts {
    par: usize,
    shortest_solutions: usize,
    repeated_throws: usize,
    traps: usize,
    deep_traps: usize,
    pieces_that_matter: Vec<&'static str>,
    idle_blocks: Vec<Pos>,
    ideas: Vec<Idea>,
    difficulty: f64,
    good: bool,
}

impl Report {
    pub fn of(given: Result<Given, Refusal>) -> Self {
        let is_whole_file = matches!(given, Ok(Given::Ron(_)) | Err(_));
        let blank = |file| Self {
            file,
            ok: false,
            problems: Vec::new(),
            advice: Vec::new(),
            same_as: None,
            facts: None,
            twin_of: None,
            is_whole_file,
            profile: None,
        };
        match given.and_then(|given| Ok((given.prove()?, given))) {
            Ok((playable, given)) => blank(given.origin().into()).describing(&given, &playable),
            Err(refusal) => Self { problems: refusal.problems, ..blank(refusal.origin) },
        }
    }

    fn describing(self, given: &Given, playable: &Playable) -> Self {
        let level = playable.level();
        let critique = match playable.puzzle() {
            Puzzle::Curling(board) => Critique::of(board),
            Puzzle::Maze(_) => None,
        };
        let untitled = given.is_named() && level.is_untitled();
        let advice = critique.iter().flat_map(Critique::advice);
        let advice = advice.chain(untitled.then(|| say!(advice_untitled)));
        let advice = advice.map(|it| it.to_string()).collect();
        let profile = Some(Profile::of(level, critique.as_ref().map(|it| it.difficulty)));
        let curling = critique.map(|critique| CurlingFacts {
            par: critique.par(),
            good: critique.is_good(),
            shortest_solutions: critique.solutions.len(),
            repeated_throws: critique.repeated_throws,
            traps: critique.traps,
            deep_traps: critique.deep_traps,
            pieces_that_matter: critique.pieces_that_matter.iter().map(|it| it.id()).collect(),
            idle_blocks: critique.idle_blocks,
            ideas: critique.ideas,
            difficulty: critique.difficulty,
        });
        let facts = Facts {
            kind: level.kind,
            name: level.name.clone(),
            rows: level.layout.size().rows,
            cols: level.layout.size().cols,
            length: playable.solution().len(),
            moves: Moves(playable.solution()).to_string(),
            curling,
        };
        Self { ok: true, advice, facts: Some(facts), profile, ..self }
    }

    pub fn relate(&mut self, relation: Relation, other: String) {
        self.advice.push(relation.phrase(&printable(&other)).to_string());
        match relation {
            Relation::Same => self.same_as = Some(other),
            Relation::Twin => self.twin_of = Some(other),
            Relation::Dip { .. } => {}
        }
    }

    fn is_good(&self) -> bool {
        self.facts
            .as_ref()
            .and_then(|facts| facts.curling.as_ref())
            .is_some_and(|curling| curling.good)
    }
}

impl Facts {
    fn line(&self) -> String {
        let name = shortened(&self.name, 40);
        let Some(curling) = &self.curling else {
            return format!(
                "{name}, {} x {} maze, {}",
                self.rows,
                self.cols,
                say!(picture_steps, count = self.length)
            );
        };
        let ideas = curling.ideas.iter().map(|idea| format!(", {}", idea.name()));
        let pieces = curling.pieces_that_matter.iter().map(|piece| format!(", {piece} matters"));
        let deep = Some(curling.deep_traps).filter(|&count| count > 0);
        let deep = deep.map_or_default(|count| format!(" ({count} deep)"));
        format!(
            "{name}, par {} ({}), difficulty {:.1}, {}{deep}{}{}",
            curling.par,
            self.moves,
            curling.difficulty,
            counted(curling.traps, "trap"),
            ideas.chain(pieces).collect::<String>(),
            if curling.good { ", good" } else { "" },
        )
    }
}

#[derive(Serialize)]
struct Summary {
    checked: usize,
    ok: usize,
    good: usize,
    failed: usize,
}

impl Summary {
    fn of(reports: &[Report]) -> Self {
        let ok = reports.iter().filter(|report| report.ok).count();
        let good = reports.iter().filter(|report| report.is_good()).count();
        Self { checked: reports.len(), ok, good, failed: reports.len() - ok }
    }
}

pub fn print_json(levels: &[Report]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Output<'a> {
        levels: &'a [Report],
        summary: Summary,
    }
    let json = serde_json::to_string_pretty(&Output { levels, summary: Summary::of(levels) })?;
    let mut out = BufWriter::new(io::stdout().lock());
    // JSON needs only the ASCII controls escaped, but a terminal acts on more than those.
    let is_raw = |letter: char| letter != '\n' && !is_printable(letter);
    for part in json.split_inclusive(is_raw) {
        match part.char_indices().next_back().filter(|&(_, last)| is_raw(last)) {
            Some((at, last)) => write!(out, "{}\\u{:04x}", &part[..at], u32::from(last))?,
            None => out.write_all(part.as_bytes())?,
        }
    }
    writeln!(out)?;
    out.flush()
}

/// A line for each sound level, then each problem in full, then the summary.
pub fn print_lines(reports: &[Report]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (report, facts) in
        reports.iter().filter_map(|report| Some((report, report.facts.as_ref()?)))
    {
        let advice = if report.advice.is_empty() { "" } else { "; advice: " };
        writeln!(
            out,
            "ok  {}: {}{advice}{}",
            printable(&report.file),
            facts.line(),
            report.advice.join("; ")
        )?;
    }
    out.flush()?;
    for report in reports.iter().filter(|report| !report.ok) {
        writeln!(
            anstream::stderr(),
            "{}\n",
            Refusal::new(&report.file, report.problems.clone()).report()
        )?;
    }
    let Summary { checked, ok, good, failed } = Summary::of(reports);
    let good = if good > 0 { format!(" ({good} good)") } else { String::new() };
    let noun = if reports.iter().all(|report| report.is_whole_file) { "file" } else { "level" };
    writeln!(out, "checked {}: {ok} ok{good}, {failed} failed", counted(checked, noun))?;
    out.flush()
}
