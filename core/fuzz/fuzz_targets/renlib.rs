#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridrules_fuzz::read_archive(
    b"\xFFRenLib\xFF\x03\x04..........",
    data
));
