//! A clock that can be stopped. It is told the time, so frame rates do not come into it.

use std::time::Duration;

/// Every `now` is the time since one fixed moment of the caller's choosing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    /// Does nothing if it is running already.
    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self { banked: self.read(now), running_since: None };
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_stopped_does_not_count() {
        let at = Duration::from_secs;
        let mut watch = Stopwatch::default();
        watch.start(at(5));
        watch.start(at(6));
        watch.stop(at(8));
        assert_eq!(watch.read(at(100)), at(3));
        watch.start(at(100));
        assert_eq!(watch.read(at(101)), at(4));
    }
}
