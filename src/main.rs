fn main() {
    #[cfg(all(target_arch = "wasm32", not(feature = "worker")))]
    fliperama::run();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Fliperama runs in a browser: try `make run`.");
}
