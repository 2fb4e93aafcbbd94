//! Runs `parbot::internal::fuzz::container` under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parbot::internal::fuzz::container(bytes));
