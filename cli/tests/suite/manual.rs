//! The manual's sessions are what the command prints, and each release's script still runs.

use super::*;

/// A shell in `folder` that finds the command by its name.
fn shell(folder: &Path) -> Command {
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env!("PATH"));
    let mut shell = Command::new("sh");
    shell.env("PATH", path).current_dir(folder);
    shell
}

#[test]
fn each_session_runs_as_shown() {
    let blocks = include_str!("../../../docs/command.md").split("```console\n").skip(1);
    let sessions = blocks.flat_map(|block| block.split("```").next().unwrap().split("$ ").skip(1));
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    for session in sessions {
        let (line, expected) = session.split_once('\n').unwrap();
        let script = format!("exec 2>&1; {line}");
        let (_, printed, _) = texts(shell(folder.path()).args(["-c", &script]).output().unwrap());
        assert!(fits(printed.trim_end(), expected.trim_end()), "{line} printed:\n{printed}");
        count += 1;
    }
    assert!(count >= 10, "{count}");
}

#[test]
fn each_release_s_script_runs() {
    let releases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../ffi/tests/releases"));
    let scripts = releases.unwrap().map(|entry| entry.unwrap().path().join("program.sh"));
    let scripts: Vec<_> = scripts.filter(|script| script.exists()).collect();
    assert!(!scripts.is_empty());
    for script in scripts {
        let folder = tempfile::tempdir().unwrap();
        assert!(shell(folder.path()).arg(&script).status().unwrap().success(), "{script:?}");
    }
}
