#![no_main]

use gridrules_core::{Game, Tree};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The fuzzer would never find a checksum, so each input is also tried with the right one.
    let body = &data[..data.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)];
    let sealed = [body, format!("crc32 {:08x}", crc32fast::hash(body)).as_bytes()].concat();
    for text in [data, &sealed] {
        match Tree::load(text) {
            Ok(tree) => gridrules_fuzz::check_tree(&tree),
            Err(error) => gridrules_fuzz::check_error(&error, text),
        }
        match Game::load(text) {
            Ok(game) if game.cells().len() < 2000 => gridrules_fuzz::check_round_trips(&game),
            Ok(_) => {}
            Err(error) => gridrules_fuzz::check_error(&error, text),
        }
    }
});
