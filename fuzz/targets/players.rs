#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| drop(reversi_notation::NameList::read(input)));
