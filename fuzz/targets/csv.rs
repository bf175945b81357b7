#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| reversi_fuzz::check(b"black,white,date,moves\n", input));
