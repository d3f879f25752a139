#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gridrules_fuzz::read_archive(&[20, 26, 1, 1], data));
