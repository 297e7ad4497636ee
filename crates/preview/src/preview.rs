//! The server, and what it shows at the moment.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use seastack_audit::Report;
use seastack_mesh::Up;
use seastack_viewer::{Refusal, Server};
use serde_json::json;

use crate::PreviewError;
use crate::glb::axis_name;
use crate::subject::{Subject, not_found};

/// A server on the loopback address, with a page that shows a world, a level or models.
pub struct Preview {
    server: Server,
    state: Arc<Mutex<State>>,
}

#[derive(Clone, Default)]
struct State {
    name: String,
    /// There is none until the first draft is good.
    subject: Option<Arc<Subject>>,
    /// What the user says is up in the models.
    up: Option<Up>,
    drafts: Option<Drafts>,
}

#[derive(Clone, Default)]
struct Drafts {
    /// Microseconds since 1970 when the subject was made, so that no other run repeats it.
    revision: u64,
    is_building: bool,
    mistake: Option<String>,
}

impl Preview {
    /// Shows the folder, model or JSON scene at `path`, on `port`; with 0, the system picks one
    /// that is free. Models stand with `up` upwards, or else as their format has it.
    pub fn open(path: &Path, up: Option<Up>, port: u16) -> Result<Self, PreviewError> {
        let subject = Subject::open(path)?;
        if up.is_some() && matches!(subject, Subject::Map(_)) {
            let problem = "a world stands upright already; leave out --up";
            return Err(PreviewError::Request(format!(
                "{}: {problem}",
                path.display()
            )));
        }
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        let state = State {
            name: (path.file_name().or(real.file_name()).unwrap_or_default())
                .to_string_lossy()
                .into(),
            subject: Some(Arc::new(subject)),
            up,
            drafts: None,
        };
        Self::new(state, port)
    }

    /// Shows nothing yet, under the title `name`. Each [`rebuild`](Self::rebuild) shows a draft.
    pub fn of_drafts(name: &str, port: u16) -> Result<Self, PreviewError> {
        let state = State {
            name: name.into(),
            drafts: Some(Drafts::default()),
            ..State::default()
        };
        Self::new(state, port)
    }

    fn new(state: State, port: u16) -> Result<Self, PreviewError> {
        let state = Arc::new(Mutex::new(state));
        let shared = state.clone();
        let content = move |path: &str| {
            let state = lock(&shared).clone();
            state.content(path)
        };
        let server = Server::open(port, content).map_err(|why| PreviewError::Port(port, why))?;
        Ok(Self { server, state })
    }

    /// Runs `build`, and shows what it wrote into `folder` in the place of the last draft. If it
    /// fails, the last draft stays and the page shows the error, which is also returned.
    pub fn rebuild<E: ToString>(
        &self,
        folder: &Path,
        build: impl FnOnce() -> Result<Report, E>,
    ) -> Result<Report, PreviewError> {
        lock(&self.state).drafts.get_or_insert_default().is_building = true;
        let built = build().map_err(|error| PreviewError::Input(error.to_string()));
        let draft = built.and_then(|report| Ok((Subject::of_draft(folder, &report)?, report)));

        let state = &mut *lock(&self.state);
        let drafts = state.drafts.get_or_insert_default();
        drafts.is_building = false;
        drafts.mistake = draft.as_ref().err().map(PreviewError::to_string);
        let (subject, report) = draft?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        drafts.revision = (drafts.revision + 1).max(now.unwrap_or_default().as_micros() as u64);
        state.subject = Some(Arc::new(subject));
        Ok(report)
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        self.server.url()
    }

    /// Answers requests until another thread calls [`stop`](Self::stop).
    pub fn serve(&self) {
        self.server.serve();
    }

    /// Makes [`serve`](Self::serve) return.
    pub fn stop(&self) {
        self.server.stop();
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    fn content(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        if path != "subject.json" {
            return self.subject.as_ref().ok_or_else(not_found)?.content(path);
        }
        let mut about = match &self.subject {
            Some(subject) => subject.about(),
            None => json!({"kind": "nothing"}),
        };
        about["name"] = self.name.as_str().into();
        about["up"] = self.up.map(axis_name).into();
        if let Some(drafts) = &self.drafts {
            about["drafts"] = json!({
                "revision": drafts.revision,
                "building": drafts.is_building,
                "mistake": drafts.mistake,
            });
        }
        Ok(about.to_string().into())
    }
}
