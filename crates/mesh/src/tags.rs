//! Labels on the parts of a model.

/// Text labels, such as `part = "bed"` and `layer = "3"`, in order of key.
// A sorted list, since a map would take 500 bytes for the one tag of each of a million nodes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Sets the tag `key`, replacing any earlier value.
    pub fn set(&mut self, key: impl Into<String>, value: impl ToString) {
        let (key, value) = (key.into(), value.to_string());
        match self.find(&key) {
            Ok(at) => self.0[at].1 = value,
            Err(at) => {
                self.0.reserve_exact(self.0.is_empty().into());
                self.0.insert(at, (key, value));
            }
        }
    }

    /// Takes the tag `key` away, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        Some(self.0.remove(self.find(key).ok()?).1)
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|tag| tag.0.as_str().cmp(key))
    }

    /// The value of the tag `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(&self.0[self.find(key).ok()?].1)
    }

    /// Each key with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }

    /// Whether there are no tags.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
