//! An experiment as a URL fragment, and back.
