//! The files that `convert` and `review` write.

use super::commands::folder;
use super::*;
use std::collections::BTreeMap;
use std::fs;

/// The name and text of each file in `folder`.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap()))
        .collect()
}

#[test]
fn only_force_replaces_a_file() {
    for (words, start) in [
        ("convert two.sgf board.txt --to pgn", "["),
        ("convert two.sgf ./two.sgf --to pgn", "["),
        ("convert - two.sgf --to pgn", "["),
        ("review two.sgf --game 2 --nodes 99 --svg board.txt", "<svg"),
        ("review two.sgf --game 2 --nodes 99 --svg two.sgf", "<svg"),
    ] {
        let folder = folder();
        let run = |words: &str| finish(command(folder.path(), words), "(;GM[2];B[f5])");
        let before = contents(folder.path());
        let (status, out, err) = run(words);
        assert!(status == Some(1) && out.is_empty() && err.contains("--force"), "{words}: {err}");
        assert_eq!(contents(folder.path()), before);

        assert_eq!(run(&format!("{words} --force")).0, Some(0), "{words}");
        let mut changed = contents(folder.path());
        changed.retain(|name, text| before[name] != *text);
        assert!(changed.len() == 1 && changed.values().all(|text| text.starts_with(start)));
    }
}

#[test]
fn a_failed_run_changes_nothing_even_with_force() {
    let folder = folder();
    let before = contents(folder.path());
    for (words, cause) in [
        ("convert two.sgf two.sgf --to ggf", "two.sgf was not replaced"),
        ("convert two.sgf new.ggf --game 1", "no game could be converted"),
        ("convert missing.sgf two.sgf", "cannot read missing.sgf"),
        ("convert two.sgf no/new.pgn", "cannot write no/new.pgn"),
        ("convert two.sgf . --to pgn", "cannot write ."),
        ("review two.sgf --game 1 --memory 0 --svg two.sgf", "memory_mb"),
    ] {
        let (status, _, err) = finish(command(folder.path(), &format!("{words} --force")), "");
        assert!(status == Some(1) && err.contains(cause), "{words}: {err}");
        assert_eq!(contents(folder.path()), before, "{words}");
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_or_is_killed_leaves_no_trace() {
    let folder = folder();
    fs::write(folder.path().join("list.txt"), "f5d6\n".repeat(1000)).unwrap();
    let before = contents(folder.path());
    // Passing the limit on a file's size kills a program, or if it ignores the signal, fails the write.
    for (trap, status) in [("", None), ("trap '' XFSZ;", Some(1))] {
        for output in ["list.txt", "new.txt"] {
            let convert =
                format!("gridrules convert list.txt {output} -r reversi --to pgn --force");
            let script = format!("{trap} ulimit -c 0; ulimit -f 4; exec {convert}");
            assert_eq!(shell(folder.path(), &script).0, status, "{script}");
            assert_eq!(contents(folder.path()), before);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_appears_during_the_run_is_kept() {
    let folder = folder();
    // The command opens its input after it has checked its output, and the shell waits for that.
    let script =
        "mkfifo in; { echo mine > new.pgn; cat two.sgf; } > in & gridrules convert in new.pgn";
    assert_eq!(shell(folder.path(), script).0, Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("new.pgn")).unwrap(), "mine\n");
}

#[test]
#[cfg(unix)]
fn links_permissions_and_pipes_are_respected() {
    let script = "set -e; chmod 600 board.txt; ln -s board.txt link.pgn; ln -s missing broken.pgn
        gridrules convert two.sgf link.pgn || echo refused
        gridrules convert two.sgf broken.pgn || echo refused
        gridrules convert two.sgf link.pgn --force
        test -L link.pgn; ls -l board.txt
        gridrules convert two.sgf /dev/stdout --to pgn | cmp - board.txt";
    let (status, out, err) = shell(folder().path(), script);
    assert!(status == Some(0) && fits(&out, "refused\nrefused\n-rw-------…"), "{out}{err}");
}

#[test]
#[cfg(target_os = "linux")]
fn convert_writes_more_than_fits_in_its_memory() {
    const CAP_KIB: u64 = 32 << 10;
    let folder = folder();
    // GGF spells out the whole board, so each of these lines becomes more than 700 bytes.
    fs::write(folder.path().join("list.txt"), "m12\n".repeat(50_000)).unwrap();
    for output in ["a.ggf", "> b.ggf"] {
        let convert =
            format!("gridrules convert list.txt -r reversi:rows=26,cols=26 --to ggf {output}");
        let (status, _, err) = shell(folder.path(), &format!("ulimit -v {CAP_KIB}; {convert}"));
        assert_eq!((status, &*err), (Some(0), ""));
        let written =
            fs::read_to_string(folder.path().join(output.trim_start_matches("> "))).unwrap();
        assert!(written.len() as u64 > CAP_KIB * 1024 && written.lines().count() == 50_000);
    }
}
