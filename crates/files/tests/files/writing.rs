use std::fs;
use std::path::Path;
use std::thread;

use seastack_files::{Flush, Writer, check_finished, write, write_set};
use tempfile::tempdir;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_failure_leaves_earlier_files_whole_and_nothing_else() {
    let dir = tempdir().unwrap();
    write_set(dir.path(), &[("a", "old"), ("b/c", "old")], &[]).unwrap();

    let error = write_set(dir.path(), &[("a", "new"), ("b", "new")], &[]).unwrap_err();
    assert!(error.to_string().contains("is a folder"), "{error}");
    let error = write(&dir.path().join("a/b/c"), b"").unwrap_err();
    assert!(error.to_string().contains("a is a file"), "{error}");

    assert_eq!(fs::read(dir.path().join("a")).unwrap(), b"old");
    assert_eq!(names_in(dir.path()), ["a", "b"]);
}

#[test]
fn what_an_earlier_build_had_is_removed_or_named() {
    let dir = tempdir().unwrap();
    let names = ["a.obj", "a.lod1.obj", "a.lod2.obj", "a.lod3.obj"].map(String::from);
    let ours = "# Seastack\n";
    let first = [
        (&names[0], ours),
        (&names[1], ours),
        (&names[2], "# Blender\n"),
    ];
    write_set(dir.path(), &first, &names).unwrap();

    let left = write_set(dir.path(), &first[..1], &names).unwrap();

    assert_eq!(left.removed, [dir.path().join("a.lod1.obj")]);
    assert_eq!(left.kept, [dir.path().join("a.lod2.obj")]);
    assert_eq!(names_in(dir.path()), ["a.lod2.obj", "a.obj"]);
}

#[test]
fn runs_at_once_leave_one_whole_build_of_each_set() {
    let dir = tempdir().unwrap();
    let (folder, names) = (dir.path(), [["a1", "a2", "a3"], ["b1", "b2", "b3"]]);
    let slow = Writer::new(folder, Flush::Nothing).unwrap();
    for _ in 0..10 {
        thread::scope(|scope| {
            for run in 0..6 {
                let files = names[run % 2].map(|name| (name, run.to_string()));
                scope.spawn(move || write_set(folder, &files, &[]).unwrap());
            }
            (0..20).for_each(|_| slow.write("c", b"").unwrap());
        });
        for set in names {
            let runs = set.map(|name| fs::read(folder.join(name)).unwrap());
            assert!(runs.iter().all(|run| *run == runs[0]));
        }
    }
    drop(slow);
    assert_eq!(names_in(folder), ["a1", "a2", "a3", "b1", "b2", "b3", "c"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let dir = tempdir().unwrap();
    let (real, link) = (dir.path().join("real"), dir.path().join("link"));
    write(&real, b"old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(real).unwrap(), b"new");
}

/// A copy of this program stops between two renames, at a pipe that nobody reads, and is killed.
#[cfg(unix)]
#[test]
fn a_killed_build_says_that_it_is_unfinished_and_the_next_clears_up() {
    use std::process::{Command, Stdio};

    const FOLDER: &str = "SEASTACK_TEST_FOLDER";
    if let Some(folder) = std::env::var_os(FOLDER) {
        let files = ["a", "pipe", "z"].map(|name| (name, "new"));
        write_set(folder.as_ref(), &files, &[]).unwrap();
    }
    let dir = tempdir().unwrap();
    let path = |name: &str| dir.path().join(name);
    write_set(dir.path(), &[("a", "old"), ("z", "old")], &[]).unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(path("pipe"))
            .status()
            .unwrap()
            .success()
    );
    let mut copy = Command::new(std::env::current_exe().unwrap());
    copy.arg("a_killed_build").env(FOLDER, dir.path());
    let mut copy = copy.stdout(Stdio::null()).spawn().unwrap();
    while fs::read(path("a")).unwrap() != b"new" {
        assert!(copy.try_wait().unwrap().is_none());
        thread::sleep(std::time::Duration::from_millis(5));
    }
    let hidden = || {
        names_in(dir.path())
            .iter()
            .filter(|name| name.starts_with('.'))
            .count()
    };
    let alive = hidden();
    write(&path("other"), b"").unwrap();
    let after_a_write = hidden();
    copy.kill().unwrap();
    copy.wait().unwrap();

    assert!(alive > 0 && after_a_write == alive);
    assert_eq!(fs::read(path("z")).unwrap(), b"old");
    assert!(check_finished(&path("a")).is_err() && check_finished(&path("z")).is_err());
    assert!(check_finished(&path("other")).is_ok());

    fs::remove_file(path("pipe")).unwrap();
    fs::write(path(".seastack-Xy3zW9"), "left by release 0.1.0").unwrap();
    fs::write(path(".seastack-config"), "the user's own").unwrap();
    write_set(dir.path(), &[("a", "new"), ("z", "new")], &["pipe".into()]).unwrap();
    assert_eq!(
        names_in(dir.path()),
        [".seastack-config", "a", "other", "z"]
    );
}
