//! Dou Dizhu: cards, plays, bidding, scoring, a built-in player and a solver.

mod action;
mod bidding;
mod cards;
mod counts;
mod deal;
mod faults;
mod generate;
mod narrator;
mod play;
mod player;
mod position;
mod referee;
mod rules;
mod score;
mod solver;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use action::Move;
pub(crate) use bidding::HIGHEST_BID;
pub(crate) use cards::{Card, Cards, Suit};
use counts::Counts;
pub(crate) use counts::Rank;
pub(crate) use deal::{Deal, DealError, Opening};
use play::Play;
use position::Position;
pub(crate) use rules::Profile;
pub(crate) use state::State;
