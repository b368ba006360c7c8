//! Battles with the shipped rules, and with rules files of our own.

mod balance;
mod faults;
mod files;
mod outfits;
mod properties;
mod ring;
mod tactics;
