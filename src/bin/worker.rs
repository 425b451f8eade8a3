//! The web worker in which the page's searches run.

fn main() {
    slidelab::web::start_worker(option_env!("SLIDELAB_BUILD").unwrap_or("dev"));
}
