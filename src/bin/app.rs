//! The site's one wasm module: the page in a window, and a worker anywhere else.

fn main() {
    let build = option_env!("SLIDELAB_BUILD").unwrap_or("dev");
    match web_sys::window() {
        Some(_) => slidelab::web::start_page(build),
        None => slidelab::web::start_worker(build),
    }
}
