//! A local server, and the page that shows a world or a model in the browser.
//!
//! ```
//! use seastack_viewer::Server;
//!
//! let server = Server::open(0, |path| match path {
//!     "subject.json" => Ok(br#"{"kind": "model", "name": "ship"}"#.to_vec()),
//!     "model.glb" => std::fs::read("ship.glb").map_err(|error| (500, error.to_string())),
//!     _ => Err((404, "there is no such file".into())),
//! })?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! // `server.serve()` now answers, until another thread calls `server.stop()`.
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! `seastack_preview::Preview` gives it all that the page asks of a world, a level or a model.
//!
//! This crate never sees a tile, a mesh or a file.

mod http;

use std::io;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use http::Refusal;

/// The page's own files, by their paths.
const PAGE: [(&str, &[u8]); 4] = [
    ("", include_bytes!("../page/index.html")),
    ("viewer.css", include_bytes!("../page/viewer.css")),
    ("viewer.js", include_bytes!("../page/viewer.js")),
    ("licences.txt", include_bytes!("../page/licences.txt")),
];

type Content = dyn Fn(&str) -> Result<Vec<u8>, Refusal> + Send + Sync + RefUnwindSafe;

/// A server on the loopback address.
pub struct Server {
    listener: TcpListener,
    is_stopped: AtomicBool,
    port: u16,
    content: Arc<Content>,
}

impl Server {
    /// Opens `port`; with 0, the system picks one that is free. `content` is asked for each path
    /// that is not the page's own, without its first `/`.
    pub fn open(
        port: u16,
        content: impl Fn(&str) -> Result<Vec<u8>, Refusal> + Send + Sync + RefUnwindSafe + 'static,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self {
            port: listener.local_addr()?.port(),
            listener,
            is_stopped: AtomicBool::new(false),
            content: Arc::new(content),
        })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Answers requests until another thread calls [`stop`](Self::stop).
    pub fn serve(&self) {
        let streams = self
            .listener
            .incoming()
            .take_while(|_| !self.is_stopped.load(Ordering::Relaxed));
        for stream in streams.flatten() {
            let content = self.content.clone();
            let find = move |path: &str| match PAGE.iter().find(|(name, _)| *name == path) {
                Some((_, own)) => Ok((media_type(path), own.to_vec())),
                None => Ok((media_type(path), content(path)?)),
            };
            // A connection that fails, or gets no thread, is closed. Browsers drop them freely.
            let _ = std::thread::Builder::new().spawn(move || http::converse(&stream, find));
        }
    }

    /// Makes [`serve`](Self::serve) return.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        // This only wakes it.
        let _ = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port));
    }
}

/// No file of a world is served as a page or a script.
fn media_type(path: &str) -> &'static str {
    match (path, path.rsplit('.').next()) {
        ("", _) => "text/html; charset=utf-8",
        ("viewer.js", _) => "text/javascript; charset=utf-8",
        ("viewer.css", _) => "text/css; charset=utf-8",
        (_, Some("txt")) => "text/plain; charset=utf-8",
        (_, Some("json" | "geojson")) => "application/json",
        (_, Some("glb")) => "model/gltf-binary",
        (_, Some("png")) => "image/png",
        _ => "application/octet-stream",
    }
}
