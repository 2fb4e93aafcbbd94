//! Runs `parbot::internal::fuzz::pack` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::pack(bytes));
