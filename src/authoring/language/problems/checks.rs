//! Decides when to load and to check, and keeps the results that still hold.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::finding::Finding;
use super::report::{Depth, Report};
use super::roots::roots;
use crate::authoring::language::files::Workspace;
use crate::world::story::Origin;

/// One job of each depth runs at a time, so a burst of edits costs one more load, and no load waits for a search.
#[derive(Default)]
pub struct Checks {
    load: Lane,
    story: Lane,
}

#[derive(Default)]
struct Lane {
    is_due: bool,
    is_running: bool,
    reports: Vec<Arc<Report>>,
}

/// Slow work, which can be done on any thread.
pub struct Job {
    depth: Depth,
    workspace: Workspace,
    earlier: Vec<Arc<Report>>,
}

pub struct Outcome {
    depth: Depth,
    reports: Vec<Arc<Report>>,
}

impl Job {
    pub fn run(self) -> Outcome {
        let Self { depth, workspace, earlier } = self;
        let reports = roots(&workspace, depth).into_iter().map(|root| {
            let old = earlier.iter().find(|report| report.root == root.id);
            let valid = old.filter(|report| report.fits_open_files(&workspace) && report.fits_the_disk());
            valid.cloned().unwrap_or_else(|| Arc::new(Report::new(&workspace, &root, depth)))
        });
        Outcome { depth, reports: reports.collect() }
    }
}

impl Checks {
    pub fn note_edit(&mut self) {
        self.load.is_due = true;
    }

    /// A file has been opened, closed or saved, or has changed on the disk.
    pub fn note_save(&mut self) {
        (self.load.is_due, self.story.is_due) = (true, true);
        self.story.reports.retain(|report| report.fits_the_disk());
    }

    /// A job to start now, the quick kind first. Its outcome must come back to [`finish`](Self::finish).
    pub fn take_job(&mut self, workspace: &Workspace) -> Option<Job> {
        let lanes = [(Depth::Load, &mut self.load), (Depth::Story, &mut self.story)];
        let (depth, lane) = lanes.into_iter().find(|(_, lane)| lane.is_due && !lane.is_running)?;
        (lane.is_due, lane.is_running) = (false, true);
        Some(Job { depth, workspace: workspace.clone(), earlier: lane.reports.clone() })
    }

    pub fn finish(&mut self, Outcome { depth, mut reports }: Outcome) {
        let lane = if depth == Depth::Load { &mut self.load } else { &mut self.story };
        if lane.is_due {
            reports.retain(|report| report.fits_the_disk());
        }
        (lane.is_running, lane.reports) = (false, reports);
    }

    /// Whether the last edit has been loaded. Until then, some findings are missing.
    pub fn is_up_to_date(&self) -> bool {
        !self.load.is_due && !self.load.is_running
    }

    /// The findings that still hold, by the id of the file that each is in.
    pub fn findings(&self, workspace: &Workspace) -> BTreeMap<Origin, Vec<&Finding>> {
        let reports = self.load.reports.iter().chain(&self.story.reports);
        let current = reports.filter(|report| report.fits_open_files(workspace));
        let (mut by_file, mut seen) = (BTreeMap::<_, Vec<_>>::new(), HashSet::new());
        for finding in current.flat_map(|report| &report.findings) {
            // A library's problem is found again by each level that includes it.
            if seen.insert((&finding.at.file.id, &finding.at.range, &finding.message)) {
                by_file.entry(finding.at.file.id.clone()).or_default().push(finding);
            }
        }
        by_file
    }
}
