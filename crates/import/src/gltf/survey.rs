//! The [survey](crate::survey) of a glTF or GLB file.

use super::buffers::Buffers;
use super::{GLB_HEADER_BYTES, parse, place};
use crate::error::within;
use crate::reading::Reading;
use crate::survey::{Halt, Window};
use crate::{Cause, limits};

/// JSON is parsed here, and again by the reader, only if it is under this many bytes...
const MAX_OUTLINE_BYTES: u64 = 32 << 20;
/// ...and the file is this many times as large. Otherwise loading the file adds little.
const MIN_FILE_SHARE: u64 = 16;

pub(crate) fn survey(mut window: Window, size: u64, reading: &Reading) -> Result<(), Halt> {
    let head = window.filled();
    if head.starts_with(b"glTF") {
        let kind = head.get(GLB_HEADER_BYTES + 4..).unwrap_or_default();
        if !kind.starts_with(b"JSON") {
            return Err(Halt::Doubt);
        }
        window.pass(GLB_HEADER_BYTES as u64 + 8);
    }
    let mut outline = Outline {
        text: Some(Vec::new()),
        room: MAX_OUTLINE_BYTES.min(size / MIN_FILE_SHARE) as usize,
        ..Outline::default()
    };
    while outline.follow_values(&mut window)? {
        outline.follow_string(&mut window)?;
    }
    let document = parse(&outline.text.ok_or(Halt::Doubt)?);
    match document.and_then(|document| place::check(&Buffers::new(&document, None, reading))) {
        Err(cause @ Cause::TooLarge { .. }) => Err(cause.into()),
        _ => Ok(()),
    }
}

/// The lists whose members are counted, since a member takes far more memory than text.
#[derive(Clone, Copy)]
enum List {
    Nodes,
    Primitives,
}

impl List {
    /// How many objects and arrays are round its members.
    fn depth(self) -> u64 {
        match self {
            Self::Nodes => 2,
            Self::Primitives => 4,
        }
    }
}

#[derive(Default)]
struct Outline {
    /// The JSON so far with its data URIs emptied, while that fits in `room` bytes.
    text: Option<Vec<u8>>,
    room: usize,
    depth: u64,
    /// The list that the last string would name if it were a key, and the list that we are in.
    named: Option<List>,
    within: Option<List>,
    objects: u64,
    nodes: u64,
    primitives: u64,
}

impl Outline {
    #[inline]
    fn keep(&mut self, bytes: &[u8]) {
        match &mut self.text {
            Some(text) if text.len() + bytes.len() <= self.room => text.extend(bytes),
            _ => self.text = None,
        }
    }

    /// Moves on to the next string. Returns `false` if the JSON ends first.
    fn follow_values(&mut self, window: &mut Window) -> Result<bool, Halt> {
        loop {
            let ahead = window.ahead(1);
            let mut quote = None;
            for (at, &byte) in ahead.iter().enumerate() {
                match byte {
                    b'"' => {
                        quote = Some(at);
                        break;
                    }
                    b'{' => self.open_object()?,
                    b'[' => {
                        self.depth += 1;
                        let list = self.named.take().filter(|list| list.depth() == self.depth);
                        self.within = self.within.or(list);
                    }
                    b'}' | b']' if self.depth <= 1 => {
                        self.keep(&ahead[..=at]);
                        return Ok(false);
                    }
                    b'}' | b']' => {
                        self.depth -= 1;
                        self.within = self.within.filter(|list| list.depth() <= self.depth);
                    }
                    _ => {}
                }
            }
            let run = &ahead[..quote.unwrap_or(ahead.len())];
            self.keep(run);
            let (passed, is_cut_short) = (run.len() as u64, ahead.is_empty());
            window.pass(passed);
            if quote.is_some() || is_cut_short {
                return Ok(quote.is_some());
            }
        }
    }

    fn open_object(&mut self) -> Result<(), Cause> {
        match self.within.filter(|list| list.depth() == self.depth) {
            Some(List::Nodes) => self.nodes += 1,
            Some(List::Primitives) => self.primitives += 1,
            None => {}
        }
        self.depth += 1;
        self.objects += 1;
        within(self.nodes, limits::PARTS, "nodes")?;
        within(self.primitives, limits::PARTS, "primitives")?;
        within(self.objects, limits::JSON_OBJECTS, "JSON objects")
    }

    /// Moves over the string that the window starts with.
    fn follow_string(&mut self, window: &mut Window) -> Result<(), Halt> {
        let start = window.ahead(12);
        self.named = if start.starts_with(b"\"nodes\"") {
            Some(List::Nodes)
        } else {
            start
                .starts_with(b"\"primitives\"")
                .then_some(List::Primitives)
        };
        let is_data = start.starts_with(b"\"data:");
        self.keep(b"\"");
        window.pass(1);
        loop {
            let ahead = window.ahead(2);
            let (length, is_last) = match ahead {
                [] | [b'\\'] => return Err(Halt::Doubt),
                [b'\\', ..] => (2, false),
                _ => match quote_or_backslash(ahead) {
                    Some(at) => (at, ahead[at] == b'"'),
                    None => (ahead.len(), false),
                },
            };
            if !is_data {
                self.keep(&ahead[..length]);
            }
            window.pass(length as u64 + u64::from(is_last));
            if is_last {
                self.keep(b"\"");
                return Ok(());
            }
        }
    }
}

/// Most strings end too soon for a vector search to pay.
#[inline]
fn quote_or_backslash(text: &[u8]) -> Option<usize> {
    let mut start = text.iter().take(16);
    let near = start.position(|byte| matches!(byte, b'"' | b'\\'));
    near.or_else(|| memchr::memchr2(b'"', b'\\', text))
}
