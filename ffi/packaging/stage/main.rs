//! The installer of both make and CMake. It lays out a tree, which they copy as it is.
//!
//! It is written in Rust because that is all that the two have in common: make's users may lack
//! CMake, and CMake's a shell. Run it from the repository's root.

mod platform;
mod tree;

use platform::Platform;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};
use tree::{Tree, read};

const USAGE: &str = "usage: stage describe|build TREE [OPTION...] [-- CARGO-ARGUMENT...]
  describe           writes the headers, the licences, and the pkg-config and CMake files
  build              compiles and adds the libraries
  --target=TRIPLE    if it is not Rust's own
  --glibc=VERSION    the oldest to run on, with a target and with cargo-zigbuild as CARGO
  --target-dir=DIR   where Cargo works
  --profile=NAME     Cargo's profile
  --objcopy=PROGRAM  weakens Rust's own symbols, on ELF systems
  --no-bots          builds the rules only
  --engines=LIST     keeps only these engines' data: any of connect4, gomoku and reversi, or none
  --no-shared        leaves out the shared library, which needs a linker for the target
  --versioned        names the shared library by its full version, with the soname as a link
The variables CARGO and RUSTC name those programs.";

/// Each engine that can be left out, and the Cargo feature of its data.
const ENGINES: [(&str, &str); 3] =
    [("connect4", "connect-book"), ("gomoku", "gomoku-weights"), ("reversi", "reversi-weights")];

type Result<T> = std::result::Result<T, String>;

struct Options {
    ours: Vec<String>,
    cargo: Vec<String>,
}

impl Options {
    fn has(&self, name: &str) -> bool {
        self.ours.iter().any(|option| option == name)
    }

    fn get(&self, name: &str) -> Option<&str> {
        let mut values = self.ours.iter().filter_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        values.next().filter(|value| !value.is_empty())
    }

    /// The arguments that choose Cargo's features.
    fn features(&self) -> Result<Vec<String>> {
        let mut features = vec!["search", "batch", "records"];
        let names = self.get("--engines").unwrap_or_default().split([' ', ',']);
        for name in names.filter(|name| !["", "none"].contains(name)) {
            let engine = ENGINES.iter().find(|engine| engine.0 == name);
            let known = "connect4, gomoku and reversi, or none";
            features
                .push(engine.ok_or(format!("there is no engine {name}: choose from {known}"))?.1);
        }
        Ok(match (self.has("--no-bots"), self.get("--engines")) {
            (true, _) => vec!["--no-default-features".into()],
            (false, None) => vec![],
            _ => vec!["--no-default-features".into(), format!("--features={}", features.join(","))],
        })
    }

    fn target_dir(&self) -> PathBuf {
        self.get("--target-dir").unwrap_or("target").into()
    }
}

fn main() -> ExitCode {
    let mut arguments = env::args().skip(1);
    let ours = arguments.by_ref().take_while(|argument| argument != "--").collect();
    let options = Options { ours, cargo: arguments.collect() };
    let done = match &options.ours[..] {
        [step, tree, ..] if step == "describe" => describe(&Tree(tree.into()), &options),
        [step, tree, ..] if step == "build" => build(&Tree(tree.into()), &options),
        _ => Err(USAGE.into()),
    };
    done.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn version() -> Result<String> {
    let manifest = String::from_utf8_lossy(&read("Cargo.toml")?).into_owned();
    let quoted = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    Ok(quoted.ok_or("Cargo.toml has no version")?.trim_matches('"').into())
}

fn describe(tree: &Tree, options: &Options) -> Result<()> {
    options.features()?;
    let platform = Platform::of(options.get("--target"))?;
    let (native_libs, link_options) = platform.needs(&options.target_dir())?;
    let flag = |is_off: bool| if is_off { "0" } else { "1" };
    let values = [
        ("version", &*version()?),
        ("bots", flag(options.has("--no-bots"))),
        ("shared", flag(options.has("--no-shared"))),
        ("pointer_bytes", &platform.pointer_bytes.to_string()),
        ("static_file", &format!("lib/{}", platform.static_name)),
        ("shared_file", platform.shared_file),
        ("link_file", &format!("lib/{}", platform.link_name)),
        ("soname", platform.soname),
        ("run_path", platform.run_path),
        ("native_libs", &native_libs),
        ("link_options", link_options),
        ("private_options", platform.private_options),
    ];
    for (folder, name) in [
        ("pkgconfig", "gridrules.pc"),
        ("cmake/gridrules", "gridrulesConfig.cmake"),
        ("cmake/gridrules", "gridrulesConfigVersion.cmake"),
    ] {
        let mut text =
            String::from_utf8_lossy(&read(format!("ffi/packaging/{name}.in"))?).into_owned();
        for (key, value) in values {
            text = text.replace(&format!("@{key}@"), value);
        }
        tree.write(&format!("lib/{folder}/{name}"), text.as_bytes(), 0o644)?;
    }
    for header in ["include/gridrules.h", "include/gridrules.hpp"] {
        tree.write(header, &read(header)?, 0o644)?;
    }
    for (folder, name) in
        [("", "LICENSE-APACHE"), ("", "LICENSE-MIT"), ("ffi/", "THIRD-PARTY-NOTICES")]
    {
        tree.write(
            &format!("share/doc/gridrules/{name}"),
            &read(format!("{folder}{name}"))?,
            0o644,
        )?;
    }
    Ok(())
}

fn build(tree: &Tree, options: &Options) -> Result<()> {
    let platform = Platform::of(options.get("--target"))?;
    let built = compile(options)?;

    let mut archive = built.join(platform.static_name);
    if let Some(objcopy) = options.get("--objcopy").filter(|_| platform.is_elf) {
        // With the symbols that survive LTO weakened, the static library links beside another Rust one.
        // No others may be: a weak reference pulls nothing from an archive, and is left a null pointer.
        let symbols = ["rust_eh_personality", "*3std*EMPTY_PANIC*", "*3std*ARGV_INIT_ARRAY*"];
        let weak = built.join("libgridrules-weak.a");
        run(Command::new(objcopy)
            .args(["-D", "--wildcard"])
            .args(symbols.map(|symbol| format!("--weaken-symbol={symbol}")))
            .args([&archive, &weak]))?;
        archive = weak;
    }
    tree.write(&format!("lib/{}", platform.static_name), &read(archive)?, 0o644)?;
    if options.has("--no-shared") {
        return Ok(());
    }

    let (shared, link) = (platform.shared_file, format!("lib/{}", platform.link_name));
    let library = read(built.join(platform.shared_name))?;
    if options.has("--versioned") && shared.contains(".1") {
        let versioned = shared.replace(".1", &format!(".{}", version()?));
        tree.write(&versioned, &library, 0o755)?;
        tree.link(shared, &versioned)?;
    } else {
        tree.write(shared, &library, 0o755)?;
    }
    if platform.link_name != platform.shared_name {
        tree.write(&link, &read(built.join(platform.link_name))?, 0o644)?;
    } else if link != shared {
        tree.link(&link, shared)?;
    }
    Ok(())
}

/// Runs Cargo, and gives the folder that it has put the libraries in.
fn compile(options: &Options) -> Result<PathBuf> {
    let (profile, target) =
        (options.get("--profile").unwrap_or("release"), options.get("--target"));
    let glibc = options.get("--glibc").map(|version| format!(".{version}")).unwrap_or_default();
    // Unless it is a file's name, CARGO may hold arguments, as in "cargo +stable".
    let cargo = env::var("CARGO").unwrap_or("cargo".into());
    let is_file = fs::metadata(&cargo).is_ok();
    let mut words = cargo.split(|c| c == ' ' && !is_file).filter(|word| !word.is_empty());
    run(Command::new(words.next().unwrap_or("cargo"))
        .args(words)
        .args(["rustc", "--locked", "-p", "gridrules-ffi", "--profile", profile, "--target-dir"])
        .arg(options.target_dir())
        .args(target.map(|target| format!("--target={target}{glibc}")))
        .args(options.has("--no-shared").then_some("--crate-type=staticlib"))
        .args(options.features()?)
        .args(&options.cargo))?;
    Ok(options.target_dir().join(target.unwrap_or_default()).join(profile))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|why| format!("cannot run {program}: {why}"))?;
    status.success().then_some(()).ok_or(format!("{program} failed"))
}
