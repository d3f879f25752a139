#![no_main]

use gridrules_core::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Rules>() {
    Ok(rules) => assert_eq!(rules.to_string().parse(), Ok(rules)),
    Err(error) => gridrules_fuzz::check_error(&error, text.as_bytes()),
});
