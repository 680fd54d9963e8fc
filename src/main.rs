fn main() {
    #[cfg(target_arch = "wasm32")]
    fliperama::run();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Fliperama runs in a browser: try `make run`.");
}
