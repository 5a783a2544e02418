//! One search or two on the same maze, kept in step.

use super::{Maze, Method, Trace};
use crate::grid::Pos;

/// In the order that they are taught.
const METHODS: [Method; 3] = [Method::Stack, Method::Shortest, Method::AStar];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Entrance,
    Exit,
}

pub struct Lesson {
    maze: Maze,
    traces: Vec<Trace>,
    edition: usize,
}

impl Lesson {
    pub fn new(maze: Maze) -> Self {
        Self { traces: vec![Trace::new(&maze, METHODS[0])], maze, edition: 0 }
    }

    /// With its ends where they have been put.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn traces(&self) -> &[Trace] {
        &self.traces
    }

    /// Goes up whenever the searches begin again.
    pub fn edition(&self) -> usize {
        self.edition
    }

    /// Of the search that has taken more.
    pub fn steps(&self) -> usize {
        self.traces.iter().map(Trace::steps).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.traces.iter().all(Trace::is_over)
    }

    pub fn is_side_by_side(&self) -> bool {
        self.traces.len() > 1
    }

    /// Takes steps, or takes them back. A search that ends first waits for the other.
    pub fn advance(&mut self, by: isize) {
        let steps = self.steps().saturating_add_signed(by);
        self.traces.iter_mut().for_each(|trace| trace.seek(steps));
    }

    pub fn begin_again(&mut self) {
        self.begin(self.methods());
    }

    /// Puts the next search that is not showing in the place of one that is.
    pub fn change_search(&mut self, side: usize) {
        let mut methods = self.methods();
        if let Some(&old) = methods.get(side) {
            methods[side] = self.unused_after(old);
            self.begin(methods);
        }
    }

    /// Adds a second search, or takes it away.
    pub fn toggle_second(&mut self) {
        let first = self.traces[0].method();
        let second = (!self.is_side_by_side()).then(|| self.unused_after(first));
        self.begin([first].into_iter().chain(second).collect());
    }

    pub fn end(&self, end: End) -> Pos {
        match end {
            End::Entrance => self.maze.entrance,
            End::Exit => self.maze.exit,
        }
    }

    pub fn end_at(&self, pos: Pos) -> Option<End> {
        [End::Entrance, End::Exit].into_iter().find(|&end| self.end(end) == pos)
    }

    /// Says whether it moved, which it does only to floor that has no end on it.
    pub fn move_end(&mut self, end: End, to: Pos) -> bool {
        let is_free = self.maze.is_floor(to) && self.end_at(to).is_none();
        if is_free {
            *if end == End::Exit { &mut self.maze.exit } else { &mut self.maze.entrance } = to;
            self.begin_again();
        }
        is_free
    }

    fn methods(&self) -> Vec<Method> {
        self.traces.iter().map(Trace::method).collect()
    }

    fn unused_after(&self, old: Method) -> Method {
        let mut later = METHODS.into_iter().cycle().skip_while(|&method| method != old);
        later.find(|method| !self.methods().contains(method)).unwrap_or(old)
    }

    fn begin(&mut self, methods: Vec<Method>) {
        // The old ones go first, as they are large in a large maze.
        self.traces.clear();
        self.traces.extend(methods.into_iter().map(|method| Trace::new(&self.maze, method)));
        self.edition += 1;
    }
}
