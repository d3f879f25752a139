//! What the libraries are called on a target, and what linking them takes.

use crate::Result;
use crate::tree::{Tree, read};
use std::env;
use std::path::Path;
use std::process::{Command, Output};

#[derive(Clone, Copy)]
pub(crate) struct Platform<'a> {
    target: Option<&'a str>,
    is_emscripten: bool,
    pub(crate) is_elf: bool,
    pub(crate) pointer_bytes: u32,
    /// What Cargo calls the static library, the shared one, and the file that stands for the shared
    /// one in a link.
    pub(crate) static_name: &'static str,
    pub(crate) shared_name: &'static str,
    pub(crate) link_name: &'static str,
    /// Where the shared library goes in the tree, and the name that a program asks for it by.
    pub(crate) shared_file: &'static str,
    pub(crate) soname: &'static str,
    /// The flag without which a program cannot find the shared library, even in the usual folders.
    pub(crate) run_path: &'static str,
    /// The flags that leave out what a plugin does not use of the static library, and hide the rest.
    pub(crate) private_options: &'static str,
}

const ELF: Platform<'_> = Platform {
    target: None,
    is_emscripten: false,
    is_elf: true,
    pointer_bytes: 8,
    static_name: "libgridrules.a",
    shared_name: "libgridrules.so",
    link_name: "libgridrules.so",
    shared_file: "lib/libgridrules.so.1",
    soname: "libgridrules.so.1",
    run_path: "",
    private_options: "-Wl,--gc-sections -Wl,--exclude-libs,libgridrules.a",
};

const ANDROID: Platform<'_> =
    Platform { shared_file: "lib/libgridrules.so", soname: "libgridrules.so", ..ELF };

const APPLE: Platform<'_> = Platform {
    is_elf: false,
    shared_name: "libgridrules.dylib",
    link_name: "libgridrules.dylib",
    shared_file: "lib/libgridrules.1.dylib",
    soname: "@rpath/libgridrules.1.dylib",
    run_path: "-Wl,-rpath,${prefix}/lib",
    private_options: "-Wl,-dead_strip -Wl,-load_hidden,${prefix}/lib/libgridrules.a",
    ..ELF
};

const MINGW: Platform<'_> = Platform {
    is_elf: false,
    shared_name: "gridrules.dll",
    link_name: "libgridrules.dll.a",
    shared_file: "bin/gridrules.dll",
    soname: "",
    ..ELF
};

// These two linkers export only what they are told to, and drop what is unused in a release build.
const MSVC: Platform<'_> = Platform {
    static_name: "gridrules.lib",
    link_name: "gridrules.dll.lib",
    private_options: "",
    ..MINGW
};

const WASM: Platform<'_> = Platform { is_elf: false, private_options: "", ..ELF };

impl<'a> Platform<'a> {
    /// The platform of `target`, or else Rust's own.
    pub(crate) fn of(target: Option<&'a str>) -> Result<Self> {
        let cfg = rustc(target, |rustc| rustc.arg("--print=cfg"))?.stdout;
        let cfg = String::from_utf8_lossy(&cfg);
        let is = |key: &str, value: &str| cfg.contains(&format!("target_{key}=\"{value}\""));
        let families = [
            (is("env", "msvc"), MSVC),
            (is("os", "windows"), MINGW),
            (is("vendor", "apple"), APPLE),
            (is("os", "android"), ANDROID),
            (is("family", "wasm"), WASM),
        ];
        Ok(Self {
            target,
            is_emscripten: is("os", "emscripten"),
            pointer_bytes: if is("pointer_width", "64") { 8 } else { 4 },
            ..families.into_iter().find(|family| family.0).map_or(ELF, |family| family.1)
        })
    }

    /// The system libraries and the options that a link with the static library needs. They change
    /// with the compiler, so it is made to build an empty one in `scratch`.
    pub(crate) fn needs(&self, scratch: &Path) -> Result<(String, &'static str)> {
        Tree(scratch.into()).write("probe.rs", b"", 0o644)?;
        let archive = scratch.join("probe.a");
        let said = rustc(self.target, |rustc| {
            rustc.args(["--crate-type=staticlib", "--print=native-static-libs", "-o"]);
            rustc.args([&archive, &scratch.join("probe.rs")])
        })?;
        let said = String::from_utf8_lossy(&said.stderr);
        let listed = said.lines().find_map(|line| line.strip_prefix("note: native-static-libs:"));
        // libgcc_s is left to the C compiler, which knows its static counterpart.
        let libraries = listed.unwrap_or_default().replace(" -lgcc_s", "").trim().into();
        if !self.is_emscripten {
            return Ok((libraries, ""));
        }
        // Rust unwinds through JavaScript up to 1.92, and through WebAssembly's exceptions since.
        let through_js = String::from_utf8_lossy(&read(archive)?).contains("__resumeException");
        Ok((libraries, if through_js { "-fexceptions" } else { "-fwasm-exceptions" }))
    }
}

fn rustc(target: Option<&str>, ask: impl Fn(&mut Command) -> &mut Command) -> Result<Output> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(env::var("RUSTFLAGS").unwrap_or_default().split_whitespace());
    rustc.args(target.map(|target| format!("--target={target}")));
    let output = ask(&mut rustc).output().map_err(|why| format!("cannot run rustc: {why}"))?;
    if output.status.success() {
        return Ok(output);
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(match target {
        Some(target) => format!(
            "Rust cannot build for {target}. If it lacks that target, run `rustup target add \
             {target}`. It said:\n{said}"
        ),
        None => said.into_owned(),
    })
}
