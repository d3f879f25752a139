//! The manual's sessions are what the command prints.

use super::*;

#[test]
fn each_session_runs_as_shown() {
    let blocks = include_str!("../../../docs/command.md").split("```console\n").skip(1);
    let sessions = blocks.flat_map(|block| block.split("```").next().unwrap().split("$ ").skip(1));
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    for session in sessions {
        let (line, expected) = session.split_once('\n').unwrap();
        let (_, printed, _) = shell(folder.path(), &format!("exec 2>&1; {line}"));
        assert!(fits(printed.trim_end(), expected.trim_end()), "{line} printed:\n{printed}");
        count += 1;
    }
    assert!(count >= 10, "{count}");
}
