//! The CPU time of each stage of a run.

use std::sync::Mutex;

use support::cpu_seconds;

/// Each stage that has begun, with the CPU seconds at its start.
#[derive(Default)]
pub struct Stages(Mutex<Vec<(String, f64)>>);

impl Stages {
    /// Notes that `stage` is at work.
    pub fn note(&self, stage: &str) {
        let mut starts = self.0.lock().expect("no thread has panicked");
        if starts.last().is_none_or(|(last, _)| last != stage) {
            starts.push((stage.into(), cpu_seconds()));
        }
    }

    /// Ends the last stage, and returns each with its seconds.
    pub fn finish(&self) -> Vec<(String, f64)> {
        self.note("end");
        let starts = self.0.lock().expect("no thread has panicked");
        let seconds = |pair: &[(String, f64)]| (pair[0].0.clone(), pair[1].1 - pair[0].1);
        starts.windows(2).map(seconds).collect()
    }
}
