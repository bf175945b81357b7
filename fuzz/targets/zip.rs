#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| reversi_fuzz::check(b"PK\x03\x04", input));
