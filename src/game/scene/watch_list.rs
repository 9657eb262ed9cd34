//! The loads that the game depends on, each with its own paths and its own errors.
//!
//! An error counts as fixed only when the load that gave it has been repeated, and has passed.

use std::time::Duration;

use super::load_report::{LoadReport, LoadRequest};
use crate::formats::ron::Diagnostic;
use crate::platform::clock::Stopwatch;
use crate::platform::files::TriedPath;
use crate::platform::terminal::print_message;

/// How long a file that looks half-saved is given before its error shows.
const SAVE_IN_PROGRESS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct WatchList(Vec<WatchedLoad>);

struct WatchedLoad {
    latest: LoadReport,
    /// When the latest load failed, and how long its errors are held back. `None` once they show.
    held_back: Option<(Stopwatch, Duration)>,
    /// The errors on screen, which may be an earlier load's while the latest's are held back.
    shown: Vec<Diagnostic>,
}

impl WatchList {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The requests that would now give another result.
    pub fn changed(&self) -> Vec<LoadRequest> {
        let changed = self.reports().filter(|report| report.tried.iter().any(TriedPath::has_changed));
        changed.map(|report| report.request.clone()).collect()
    }

    pub fn reports(&self) -> impl Iterator<Item = &LoadReport> {
        self.0.iter().map(|load| &load.latest)
    }

    pub fn retain(&mut self, keep: impl Fn(&LoadReport) -> bool) {
        self.0.retain(|load| keep(&load.latest));
    }

    /// Replaces what is known of the report's request, and prints its warnings if it passed.
    pub fn update(&mut self, report: LoadReport) {
        let may_be_saving = !self.is_empty() && report.diagnostics.iter().any(Diagnostic::may_be_unfinished);
        let earlier = self.0.iter().position(|load| load.latest.request == report.request);
        let shown = earlier.map(|index| self.0.remove(index).shown).unwrap_or_default();
        if report.has_failed() {
            let delay = if may_be_saving { SAVE_IN_PROGRESS } else { Duration::ZERO };
            self.0.push(WatchedLoad { latest: report, held_back: Some((Stopwatch::start(), delay)), shown });
            return;
        }
        report.diagnostics.iter().for_each(print_message);
        if !shown.is_empty() && !self.reports().any(LoadReport::has_failed) {
            print_message("The error is fixed.\n");
        }
        self.0.push(WatchedLoad { latest: report, held_back: None, shown: Vec::new() });
    }

    /// Prints the errors that are no longer held back, and gives all that should be on screen.
    pub fn announce_errors(&mut self) -> impl Iterator<Item = &Diagnostic> {
        // Two loads that share a bad library have the same errors.
        let mut due: Vec<Diagnostic> = Vec::new();
        for load in &mut self.0 {
            if load.held_back.take_if(|(since, delay)| since.elapsed() >= *delay).is_some() {
                load.shown =
                    load.latest.diagnostics.iter().filter(|own| !due.contains(own)).cloned().collect();
                due.extend(load.shown.iter().cloned());
            }
        }
        due.iter().for_each(print_message);
        self.0.iter().flat_map(|load| &load.shown)
    }
}
