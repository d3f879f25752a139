//! The Godot 4 add-on. Comments on classes and their members become the editor's help.

mod answer;
mod archive;
mod arguments;
mod bot;
mod choice;
mod constants;
mod game;
mod puzzle;
mod refusal;
mod review;
mod search;
mod tree;
mod values;

use godot::prelude::*;

struct Extension;

// SAFETY: the add-on has no other unsafe code, and its threads never call Godot.
#[gdextension]
unsafe impl ExtensionLibrary for Extension {}
