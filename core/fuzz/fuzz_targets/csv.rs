#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridrules_fuzz::read_archive(
    b"Othello,winner,moves",
    data
));
