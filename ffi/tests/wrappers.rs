//! Each wrapper has every function, field and constant of the C header under the same name, unless
//! the tables of docs/bindings.md give it another or leave it out.

use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A type and one of its members.
type Name = (String, String);
/// The type of a function that may be in any, or in none.
const ANY: &str = "";
/// The type of every constant, whichever enum holds it.
const CONSTANT: &str = "constant";

struct Wrapper {
    /// Its column in the tables.
    heading: &'static str,
    /// A file, or a folder and the extensions of its files.
    source: (&'static str, &'static [&'static str]),
    /// Matches the line that begins a type, and captures its name.
    begins_type: &'static str,
    /// Matches a public declaration, and captures the names that it declares.
    declares: &'static str,
}

const WRAPPERS: [Wrapper; 5] = [
    Wrapper {
        heading: "C++",
        source: ("include/gridrules.hpp", &[]),
        begins_type: r"^(?:template <.*> )?(?:enum )?(?:class|struct) (\w+)",
        declares: r"^(?: {4})?(?:\w[\w:<>, ]*?[ *&])?(\w+(?:(?: = [\w:]+)?, \w+)*)(?:\(| =|;|\{)",
    },
    Wrapper {
        heading: "C#",
        source: ("bindings/csharp", &["cs"]),
        begins_type: r"^ {4}public.* (?:class|struct|enum) (\w+)",
        declares: r"(?:^ {8}(?:public [^=(]*? |public \(.*?\)\S* )?|\? |bool )(\w+)(?:<\w+>)?(?:\(| = | =>| \{|$)",
    },
    Wrapper {
        heading: "Python",
        source: ("bindings/python/gridrules", &["py", "pyi"]),
        begins_type: r"^class (\w+)",
        declares: r"^ *(?:def |self\.)?([a-zA-Z]\w*|__len__|__getitem__)(?:\((?:self|cls|$)|: Final.* = |: | = )",
    },
    Wrapper {
        heading: "JavaScript",
        source: ("bindings/js/src", &["ts"]),
        begins_type: r"^(?:export )?(?:class|interface|enum) (\w+)",
        declares: r"^(?:export (?:function|const) |  (?:static |get |  readonly )?)(\w+)\??(?:[(<:]| =)",
    },
    Wrapper {
        heading: "Godot",
        source: ("bindings/godot/src", &["rs"]),
        begins_type: r"^(?:pub\(crate\) struct|impl) (\w+)",
        declares: r"^ +(?:fn |.* => |#\[opt.*\] |#\[.*rename = )?(\w+)(?:\(|: | = |\)\])",
    },
];

fn in_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// What is left of a name in any language's style, so that `legal_moves` is `LegalMoves`.
fn plain(name: &str) -> String {
    name.to_lowercase().replace("gridrules", "").replace('_', "")
}

impl Wrapper {
    fn names(&self) -> BTreeSet<Name> {
        let (path, extensions) = (in_root(self.source.0), self.source.1);
        let is_source =
            |path: &PathBuf| extensions.iter().any(|it| path.extension() == Some(it.as_ref()));
        let files: Vec<_> = match fs::read_dir(&path) {
            Ok(folder) => folder.map(|entry| entry.unwrap().path()).filter(is_source).collect(),
            Err(_) => vec![path],
        };
        let [begins_type, declares] =
            [self.begins_type, self.declares].map(|it| Regex::new(it).unwrap());
        let mut names = BTreeSet::new();
        for file in files {
            let mut owner = String::new();
            let text = fs::read_to_string(file).unwrap();
            // Python's final classes are the private ones, which its stub has last.
            for line in text.lines().take_while(|&line| line != "@final") {
                if let Some(found) = begins_type.captures(line) {
                    owner = plain(&found[1]);
                    names.insert((owner.clone(), "new".into()));
                    continue;
                }
                for found in declares.captures_iter(line) {
                    let kind = if found[0].trim_end().ends_with('=') { CONSTANT } else { ANY };
                    for member in found[1].split(", ").filter_map(|it| it.split(' ').next()) {
                        names.extend(
                            [owner.as_str(), kind].map(|owner| (owner.into(), plain(member))),
                        );
                    }
                }
            }
        }
        names
    }
}

/// Each name of the header as the tables write it, such as `game_play`, `state.ply` or `PASS`.
fn c_names() -> BTreeMap<String, Name> {
    let header = fs::read_to_string(in_root("include/gridrules.h")).unwrap();
    let header = Regex::new("//.*").unwrap().replace_all(&header, "");
    let [function, constant, structure, field] = [
        r"gridrules_([a-z]+)_(\w+)\(",
        r"#define GRIDRULES_(\w+) -?\d",
        r"typedef struct \{([^}]*)\} gridrules_(\w+);",
        r"(\w+)(?:\[\d+\])?;",
    ]
    .map(|it| Regex::new(it).unwrap());
    let mut names = BTreeMap::new();
    for (_, [noun, verb]) in function.captures_iter(&header).map(|it| it.extract()) {
        let name = format!("{noun}_{verb}");
        let is_free = ["reversi", "connect", "library", "status"].contains(&noun);
        let (owner, member) = if is_free { (ANY, &*name) } else { (noun, verb) };
        names.insert(name.clone(), (owner.into(), plain(member)));
    }
    for (_, [name]) in constant.captures_iter(&header).map(|it| it.extract()) {
        names.insert(name.into(), (CONSTANT.into(), plain(name)));
    }
    for (_, [fields, noun]) in structure.captures_iter(&header).map(|it| it.extract()) {
        for (_, [field]) in field.captures_iter(fields).map(|it| it.extract()) {
            names.insert(format!("{noun}.{field}"), (noun.into(), plain(field)));
        }
    }
    // No wrapper's user frees a handle, sizes a struct or describes the bytes of a board.
    names
        .retain(|_, (noun, member)| !["free", "structsize"].contains(&&**member) && noun != "grid");
    names
}

/// The tables' cells in one column, each with a C name of its row, in which `*` stands for any ending.
fn exceptions(page: &str, heading: &str) -> Vec<(String, String)> {
    let cells = |line: &str| line.split('|').map(|cell| cell.trim().to_owned()).collect::<Vec<_>>();
    let (mut column, mut found) = (None, Vec::new());
    for row in page.lines().filter(|line| line.starts_with("| ")).map(cells) {
        if row[1] == "In C" {
            column = row.iter().position(|cell| cell == heading);
        } else if let Some(cell) = column.map(|at| &row[at]).filter(|cell| !cell.is_empty()) {
            found.extend(
                row[1].split('`').skip(1).step_by(2).map(|name| (name.into(), cell.clone())),
            );
        }
    }
    found
}

fn faults(
    c_names: &BTreeMap<String, Name>,
    names: &BTreeSet<Name>,
    exceptions: &[(String, String)],
) -> Vec<String> {
    let mut unused: BTreeSet<_> = exceptions.iter().map(|(pattern, _)| pattern).collect();
    let mut faults = Vec::new();
    for (c_name, name) in c_names {
        let covers = |pattern: &str| {
            pattern.strip_suffix('*').map_or(pattern == c_name, |start| c_name.starts_with(start))
        };
        let listed = exceptions
            .iter()
            .filter(|(pattern, _)| covers(pattern))
            .max_by_key(|(pattern, _)| pattern.len());
        listed.map(|(pattern, _)| unused.remove(pattern));
        let other = listed.and_then(|(_, cell)| cell.strip_prefix('`')?.strip_suffix('`'));
        let wanted = match other.map(|other| other.split_once('.').unwrap_or((&name.0, other))) {
            None => name.clone(),
            Some((owner, "*")) => (plain(owner), name.1.clone()),
            Some((owner, member)) => (plain(owner), plain(member)),
        };
        match (names.contains(&wanted), listed.is_some() && other.is_none()) {
            (false, false) => faults.push(format!("lacks {c_name}")),
            (true, true) => faults.push(format!("has {c_name}, which is listed as left out")),
            _ => {}
        }
    }
    faults.extend(unused.iter().map(|pattern| format!("lists {pattern}, which C does not have")));
    faults
}

#[test]
fn each_wrapper_has_what_the_c_abi_has() {
    let page = fs::read_to_string(in_root("docs/bindings.md")).unwrap();
    let (c_names, mut all) = (c_names(), Vec::new());
    for wrapper in &WRAPPERS {
        let (mut names, exceptions) = (wrapper.names(), exceptions(&page, wrapper.heading));
        let before = faults(&c_names, &names, &exceptions);
        all.extend(before.iter().map(|fault| format!("{} {fault}", wrapper.heading)));

        // Its bot has a `reset` too, which must not stand in for its game's.
        assert!(names.remove(&("game".into(), "reset".into())));
        assert!(faults(&c_names, &names, &exceptions).contains(&"lacks game_reset".into()));
    }
    assert!(all.is_empty(), "mend the wrapper, or docs/bindings.md:\n{}", all.join("\n"));
}
