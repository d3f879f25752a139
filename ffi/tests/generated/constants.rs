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
    choices: Vec<Constant>,
    enums: Vec<Enum>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Enum {
    name: String,
    comment: String,
    members: Vec<Constant>,
    in_godot: bool,
    prefix_in_c: String,
    not_in_c: Vec<String>,
    not_in_core: Vec<String>,
}

impl Enum {
    /// C and Godot have plain constants and no enums, so they share this list.
    fn plain_constants(&self) -> impl Iterator<Item = Constant> {
        let members = self.members.iter().filter(|(name, ..)| !self.not_in_c.contains(name));
        members
            .cloned()
            .map(|(name, number, comment)| (self.prefix_in_c.clone() + &name, number, comment))
    }
}

/// Turns `OUT_OF_TIME` into `OutOfTime`.
fn pascal_case(name: &str) -> String {
    let name = name.replace("TICTACTOE", "TIC_TAC_TOE");
    name.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase()).collect()
}

impl Constants {
    /// The moves that are not cells.
    fn moves(&self) -> impl Iterator<Item = &Constant> {
        [&self.pass].into_iter().chain(&self.choices)
    }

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
        out.extend([&self.no_move].into_iter().chain(self.moves()).map(constant));
        for it in &self.enums {
            out += &format!("\n/// ---- {}\n///\n", it.comment);
            out.extend(it.plain_constants().map(|it| constant(&it)));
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
        let constant = |(name, number, comment): &Constant| {
            format!("// {comment}\ninline constexpr Move {} = {number};\n", name.to_lowercase())
        };
        out.extend([&self.no_move, &self.pass].map(constant));
        // Outside a namespace of its own, `swap` would clash with the standard function.
        out += "\nnamespace opening {\n";
        out.extend(self.choices.iter().map(constant));
        out += "} // namespace opening\n";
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
        let mut out = format!("// {NOTICE}\n\nnamespace GridRules\n{{\n");
        out += "    public sealed partial class Game\n    {\n";
        for (name, number, comment) in self.moves() {
            out += &format!("        /// <summary>{comment}</summary>\n");
            out += &format!("        public const int {} = {number};\n", pascal_case(name));
        }
        out += "    }\n";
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
        let mut out = format!("# {NOTICE}\n\nfrom enum import IntEnum\nfrom typing import Final\n");
        for (name, number, comment) in self.moves() {
            out += &format!("\n{name}: Final[int] = {number}\n{}\n", docstring(comment));
        }
        for Enum { name, comment, members, .. } in self.enums_but_task() {
            out += &format!("\n\nclass {name}(IntEnum):\n    {}\n\n", docstring(comment));
            for (name, number, comment) in members {
                out += &format!("    {name} = {number}\n    {}\n", docstring(comment));
            }
        }
        out
    }

    pub(crate) fn typescript(&self) -> String {
        let mut out = format!("// {NOTICE}\n");
        for (name, number, comment) in self.moves() {
            out += &format!("\n/** {comment} */\nexport const {name} = {number};\n");
        }
        for Enum { name, comment, members, .. } in self.enums_but_task() {
            out += &format!("\n/** {comment} */\nexport enum {name} {{\n");
            for (name, number, comment) in members {
                out += &format!("  /** {comment} */\n  {name} = {number},\n");
            }
            out += "}\n";
        }
        out
    }

    /// Enums for UniFFI. The statuses are the variants of its error.
    pub(crate) fn uniffi(&self) -> String {
        let mut out = format!("// {NOTICE}\n\nuse gridrules_constants::of_error;\nuse std::fmt;\n");
        let is_used = |it: &&Enum| !["Kind", "Status"].contains(&&*it.name);
        for Enum { name, comment, members, .. } in self.enums_but_task().filter(is_used) {
            out += &format!(
                "\n/// {comment}\n#[derive(Clone, Copy, uniffi::Enum)]\npub enum {name} {{\n"
            );
            let mut arms = String::new();
            for (member, number, comment) in members {
                out += &format!("    /// {comment}\n    {} = {number},\n", pascal_case(member));
                arms += &format!("            {number} => Self::{},\n", pascal_case(member));
            }
            out += "}\n";
            // A format is only ever passed in.
            if name != "Format" {
                out += &format!("\nimpl {name} {{\n    pub(crate) fn of(number: i32) -> Self {{\n");
                out +=
                    &format!("        match number {{\n{arms}            _ => unreachable!(),\n");
                out += "        }\n    }\n}\n";
            }
        }

        let statuses = self.enums.iter().find(|it| it.name == "Status").unwrap();
        let is_thrown =
            |name: &String| name == "INTERNAL_ERROR" || !statuses.not_in_core.contains(name);
        let (mut variants, mut made, mut shown) = (String::new(), String::new(), String::new());
        for (name, number, comment) in statuses.members.iter().filter(|it| is_thrown(&it.0)) {
            let name = pascal_case(name);
            variants += &format!("    /// {comment}\n    {name}(String),\n");
            made += &format!("            {number} => Self::{name}(error.to_string()),\n");
            shown += &format!("            Self::{name}(message) => message,\n");
        }
        out +=
            "\n/// A refused call, which has changed nothing.\n#[derive(Debug, uniffi::Error)]\n";
        out += &format!("#[uniffi(flat_error)]\npub enum GridRulesError {{\n{variants}}}\n");
        out += "\nimpl From<gridrules_core::Error> for GridRulesError {\n";
        out += "    fn from(error: gridrules_core::Error) -> Self {\n";
        out += &format!("        match of_error(error.kind()) {{\n{made}");
        out += "            _ => unreachable!(),\n        }\n    }\n}\n";
        out += "\nimpl fmt::Display for GridRulesError {\n";
        out += "    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {\n";
        out + &format!("        f.write_str(match self {{\n{shown}        }})\n    }}\n}}\n")
    }

    pub(crate) fn godot(&self) -> String {
        let mut out = format!("// {NOTICE}\n\nuse godot::prelude::*;\n\n");
        out += "/// The constants of gridrules: moves, players, outcomes, reasons and statuses.\n";
        out += "#[derive(GodotClass)]\n#[class(no_init, base = Object)]\nstruct GridRules;\n\n";
        out += "#[godot_api]\nimpl GridRules {\n";
        let members = self.enums.iter().filter(|it| it.in_godot).flat_map(Enum::plain_constants);
        for (name, number, comment) in
            [&self.no_move].into_iter().chain(self.moves()).cloned().chain(members)
        {
            out += &format!("    /// {comment}\n    #[constant]\n");
            out += &format!("    const {name}: i32 = {number};\n");
        }
        out + "}\n"
    }
}
