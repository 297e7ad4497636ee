//! Why a scene was not read, made or replaced.

use std::fmt::Display;
use std::path::Path;

use serde::Serialize;
use serde::ser::SerializeMap;

/// A failure, in one line that has the file, the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct SceneError {
    /// What a program can match on.
    pub kind: ErrorKind,
    /// What a person reads.
    pub message: String,
    /// The end of what a failing generator printed.
    pub log: Option<String>,
}

/// The kinds of [`SceneError`], each with its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be written.
    Write,
    /// The request, the project file or a scenario is wrong.
    Usage,
    /// A scene could not be read.
    Unreadable,
    /// The output is not what was last generated.
    Edited,
    /// The generator failed, ran out of time or wrote nothing.
    GeneratorFailed,
    /// The generator's scene could not be loaded.
    Invalid,
    /// The scene failed a check.
    CheckFailed,
}

impl ErrorKind {
    /// The exit code of a command that ends so.
    pub fn exit_code(self) -> u8 {
        self.identity().0
    }

    /// The name in reports, such as `GENERATED_SCENE_EDITED`.
    pub fn name(self) -> &'static str {
        self.identity().1
    }

    fn identity(self) -> (u8, &'static str) {
        match self {
            Self::Write => (1, "WRITE_FAILED"),
            Self::Usage => (2, "BAD_REQUEST"),
            Self::Unreadable => (3, "UNREADABLE_SCENE"),
            Self::Edited => (70, "GENERATED_SCENE_EDITED"),
            Self::GeneratorFailed => (71, "GENERATOR_FAILED"),
            Self::Invalid => (72, "GENERATED_SCENE_INVALID"),
            Self::CheckFailed => (73, "GENERATED_SCENE_CHECK_FAILED"),
        }
    }

    pub(crate) fn error(self, message: impl Display) -> SceneError {
        SceneError {
            kind: self,
            message: message.to_string().replace(char::is_control, " "),
            log: None,
        }
    }

    pub(crate) fn in_file(self, path: &Path, cause: impl Display) -> SceneError {
        self.error(format!("{}: {cause}", path.display()))
    }
}

impl Serialize for SceneError {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", self.kind.name())?;
        map.serialize_entry("error", &self.message)?;
        if let Some(log) = &self.log {
            map.serialize_entry("log", log)?;
        }
        map.end()
    }
}
