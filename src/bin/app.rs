//! The page.

fn main() {
    slidelab::web::start_page(option_env!("SLIDELAB_BUILD").unwrap_or("dev"));
}
