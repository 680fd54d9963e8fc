//! The rules of trunfo.
