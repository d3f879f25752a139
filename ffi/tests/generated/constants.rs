//! Writes `constants/constants.toml` in each language.

use serde::Deserialize;

const NOTICE: &str = "Generated from ffi/constants/constants.toml by `make generate`; do not edit.";

/// A name in capitals, a number and a comment.
type Constant = (String, i32, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Constants {
    no_move: Constant,
    pass: Constant,
    enums: Vec<Enum>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Enum {
    name: String,
    comment: String,
    members: Vec<Constant>,
    in_godot: bool,
    not_in_c: Vec<String>,
    not_in_core: Vec<String>,
}

impl Enum {
    /// C and Godot have plain constants and no enums, so they share this list.
    fn plain_constants(&self) -> impl Iterator<Item = &Constant> {
        self.members.iter().filter(|(name, ..)| !self.not_in_c.contains(name))
    }
}

/// Turns `OUT_OF_TIME` into `OutOfTime`.
fn pascal_case(name: &str) -> String {
    let name = name.replace("TICTACTOE", "TIC_TAC_TOE");
    name.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase()).collect()
}

impl Constants {
    /// Python and TypeScript have a method for each task, so they need no `Task`.
    fn enums_but_task(&self) -> impl Iterator<Item = &Enum> {
        self.enums.iter().filter(|it| it.name != "Task")
    }

    /// The Rust from which cbindgen makes the header's `#define`s.
    pub(crate) fn rust(&self) -> String {
        let constant = |(name, number, comment): &Constant| {
            format!("/// {comment}\npub const GRIDRULES_{name}: i32 = {number};\n")
        };
        let mut out = format!("// {NOTICE}\n\nuse gridrules_core::ErrorKind;\n\n");
        out += &(constant(&self.no_move) + &constant(&self.pass));
        for it in &self.enums {
            out += &format!("\n/// ---- {}\n///\n", it.comment);
            out.extend(it.plain_constants().map(constant));
        }

        let statuses = self.enums.iter().find(|it| it.name == "Status").unwrap();
        out += "\n/// The status for an error of core.\n";
        out += "pub fn of_error(kind: ErrorKind) -> i32 {\n    match kind {\n";
        for (name, ..) in &statuses.members {
            if !statuses.not_in_core.contains(name) {
                out += &format!("        ErrorKind::{} => GRIDRULES_{name},\n", pascal_case(name));
            }
        }
        out += "        _ => GRIDRULES_INTERNAL_ERROR,\n    }\n}\n";

        out += "\n/// The name of a status in C.\n";
        out += "pub fn status_name(status: i32) -> &'static core::ffi::CStr {\n";
        out += "    match status {\n";
        for (name, ..) in &statuses.members {
            out += &format!("        GRIDRULES_{name} => c\"GRIDRULES_{name}\",\n");
        }
        out + "        _ => c\"GRIDRULES_UNKNOWN\",\n    }\n}\n"
    }

    /// The `header` with its generated part replaced. Users copy it, so it stays one file.
    pub(crate) fn cpp(&self, header: &str) -> String {
        let (begin, end) = (format!("// {NOTICE}\n"), "// End of the generated part.\n");
        let before = header.split_once(&begin).expect("the generated part's first line").0;
        let after = header.split_once(end).expect("the generated part's last line").1;
        let mut out = format!("{before}{begin}\n");
        for (name, number, comment) in [&self.no_move, &self.pass] {
            let name = name.to_lowercase();
            out += &format!("// {comment}\ninline constexpr Move {name} = {number};\n");
        }
        for Enum { name, comment, members, .. } in &self.enums {
            // Cells cross the C ABI as bytes, and a later release's status may be any number.
            let base = if name == "Status" { "int32_t" } else { "uint8_t" };
            out += &format!("\n// {comment}\nenum class {name} : std::{base} {{\n");
            for (name, number, _) in members {
                out += &format!("    {} = {number},\n", name.to_lowercase());
            }
            out += "};\n";
        }
        format!("{out}\n{end}{after}")
    }

    pub(crate) fn csharp(&self) -> String {
        let (_, pass, comment) = &self.pass;
        let mut out = format!("// {NOTICE}\n\nnamespace GridRules\n{{\n");
        out += "    public sealed partial class Game\n    {\n";
        out += &format!("        /// <summary>{comment}</summary>\n");
        out += &format!("        public const int Pass = {pass};\n    }}\n");
        for Enum { name, comment, members, .. } in &self.enums {
            let declaration = match name.as_str() {
                // Cells cross the C ABI as bytes.
                "Player" => "Player : byte",
                // .NET has a `Task` of its own.
                "Task" => "SearchTask",
                name => name,
            };
            out += &format!("\n    /// <summary>{comment}</summary>\n");
            out += &format!("    public enum {declaration}\n    {{\n");
            for (name, number, comment) in members {
                out += &format!("        /// <summary>{comment}</summary>\n");
                out += &format!("        {} = {number},\n", pascal_case(name));
            }
            out += "    }\n";
        }
        out + "}\n"
    }

    pub(crate) fn python(&self) -> String {
        let docstring = |comment: &str| format!(r#""""{comment}""""#);
        let (_, pass, comment) = &self.pass;
        let mut out = format!("# {NOTICE}\n\nfrom enum import IntEnum\nfrom typing import Final\n");
        out += &format!("\nPASS: Final[int] = {pass}\n{}\n", docstring(comment));
        for Enum { name, comment, members, .. } in self.enums_but_task() {
            out += &format!("\n\nclass {name}(IntEnum):\n    {}\n\n", docstring(comment));
            for (name, number, comment) in members {
                out += &format!("    {name} = {number}\n    {}\n", docstring(comment));
            }
        }
        out
    }

    pub(crate) fn typescript(&self) -> String {
        let (_, pass, comment) = &self.pass;
        let mut out = format!("// {NOTICE}\n\n/** {comment} */\nexport const PASS = {pass};\n");
        for Enum { name, comment, members, .. } in self.enums_but_task() {
            out += &format!("\n/** {comment} */\nexport enum {name} {{\n");
            for (name, number, comment) in members {
                out += &format!("  /** {comment} */\n  {name} = {number},\n");
            }
            out += "}\n";
        }
        out
    }

    pub(crate) fn godot(&self) -> String {
        let mut out = format!("// {NOTICE}\n\nuse godot::prelude::*;\n\n");
        out += "/// The constants of gridrules: moves, players, outcomes, reasons and statuses.\n";
        out += "#[derive(GodotClass)]\n#[class(no_init, base = Object)]\nstruct GridRules;\n\n";
        out += "#[godot_api]\nimpl GridRules {\n";
        let members = self.enums.iter().filter(|it| it.in_godot).flat_map(Enum::plain_constants);
        for (name, number, comment) in [&self.no_move, &self.pass].into_iter().chain(members) {
            out += &format!("    /// {comment}\n    #[constant]\n");
            out += &format!("    const {name}: i32 = {number};\n");
        }
        out + "}\n"
    }
}
