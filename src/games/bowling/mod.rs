//! The rules of bowling.
