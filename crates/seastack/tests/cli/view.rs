//! `seastack view`. The page itself is tested in a browser, from the folder `viewer`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::tiles::WORLD;
use crate::{command, seastack};

#[test]
fn it_prints_a_loopback_address_and_names_a_port_that_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = command(folder.path(), &["view", WORLD])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let url = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let port = url
        .strip_prefix("http://127.0.0.1:")
        .map(|rest| rest.trim_end_matches('/'));
    let second = port.map(|port| seastack(folder.path(), &["view", WORLD, "--port", port]));
    server.kill().and_then(|()| server.wait()).unwrap();

    let second = second.unwrap_or_else(|| panic!("{url} is not on the loopback address"));
    assert!(
        second.code == 1 && second.stderr.contains("choose another port"),
        "{second:?}"
    );
}

#[test]
fn a_flag_that_would_have_no_effect_exits_with_2() {
    let folder = tempfile::tempdir().unwrap();
    for (args, cause) in [
        (&["view", WORLD, "--up", "z"][..], "leave out --up"),
        (&["build", "rock", "--watch"], "--recipe"),
        (&["build", "rock", "--port", "8080"], "--watch"),
        (
            &["build", "rock", "--watch", "--recipe", "lost.toml"],
            "lost.toml",
        ),
    ] {
        let run = seastack(folder.path(), args);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn what_is_neither_a_world_nor_a_model_exits_with_3() {
    let folder = tempfile::tempdir().unwrap();
    for (path, cause) in [
        (".", "no world with tiles is here"),
        ("lost.glb", "lost.glb"),
    ] {
        let run = seastack(folder.path(), &["view", path]);
        assert!(run.code == 3 && run.stderr.contains(cause), "{run:?}");
    }
}
