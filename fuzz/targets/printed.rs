#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| slidelab::fuzz::printed(bytes));
