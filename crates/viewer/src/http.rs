//! As much of HTTP/1.1 as a browser on the same machine needs, with a thread for each connection.
//!
//! `tiny_http` can leave one of a burst of connections waiting until another closes, and a browser
//! opens them in bursts and keeps them open.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

/// The page runs no script but its own, and reaches no other server.
const POLICY: &str = "default-src 'self' blob: data:; script-src 'self'; frame-ancestors 'none'";
/// The most bytes in a request. Cookies of other servers on this machine come along with it.
const LONGEST_REQUEST: u64 = 1 << 18;
/// A connection that is silent for this long is closed, and the browser opens another.
const PATIENCE: Duration = Duration::from_secs(30);

/// An HTTP status, and why.
pub type Refusal = (u16, String);

/// Answers each request on `stream` with the media type and content that `find` gives for its path.
pub(super) fn converse(
    stream: &TcpStream,
    find: impl Fn(&str) -> Result<(&'static str, Vec<u8>), Refusal>,
) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let (mut reader, mut writer) = (BufReader::new(stream), stream);
    loop {
        let lines = reader.by_ref().take(LONGEST_REQUEST).split(b'\n');
        let lines = lines.map(|line| Ok(String::from_utf8_lossy(&line?).trim().to_owned()));
        let lines = lines.take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
        let head: Vec<String> = lines.collect::<io::Result<_>>()?;
        let Some((first, fields)) = head.split_first() else {
            return Ok(());
        };
        let field = |name: &str| {
            let mut pairs = fields.iter().filter_map(|line| line.split_once(':'));
            pairs
                .find(|pair| pair.0.eq_ignore_ascii_case(name))
                .map(|pair| pair.1.trim())
        };
        let mut words = first.split([' ', '?']);
        let (method, path) = (
            words.next().unwrap_or_default(),
            words.next().unwrap_or_default(),
        );
        let is_read = matches!(method, "GET" | "HEAD");
        // Another site's page can reach this server by pointing its own name at the loopback
        // address, so only this machine's names are answered.
        let found = match field("host").and_then(|host| host.split(':').next()) {
            Some("127.0.0.1" | "localhost") if is_read => find(path.trim_start_matches('/')),
            Some("127.0.0.1" | "localhost") => Err((405, "this server only reads".into())),
            _ => Err((403, "use the address that `seastack view` printed".into())),
        };
        let (status, reason, kind, body) = match found {
            Ok((kind, body)) => (200, "OK", kind, body),
            Err((status, why)) => (
                status,
                "Refused",
                "text/plain; charset=utf-8",
                why.into_bytes(),
            ),
        };
        let is_last = !is_read
            || !first.ends_with("1.1")
            || field("connection").is_some_and(|wish| wish.eq_ignore_ascii_case("close"));
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
             Connection: {}\r\nCache-Control: no-store\r\nContent-Security-Policy: {POLICY}\r\n\
             X-Content-Type-Options: nosniff\r\n\r\n",
            body.len(),
            if is_last { "close" } else { "keep-alive" },
        );
        writer.write_all(head.as_bytes())?;
        writer.write_all(if method == "HEAD" { &[] } else { &body })?;
        if is_last {
            return Ok(());
        }
    }
}
