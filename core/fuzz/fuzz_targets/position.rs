#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gridrules_fuzz::read_into_game(data, |game, text| game.read_position(text, None));
});
