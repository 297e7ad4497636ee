//! FBX: what we make of the scene that `ufbx` returns.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"Kaydara FBX Binary") || bytes.starts_with(b"; FBX") {
        seastack_fuzz::read(bytes);
    }
});
