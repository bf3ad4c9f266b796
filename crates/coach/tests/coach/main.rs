mod claims;
mod games;
mod hints;
mod naive;
mod puzzles;
mod reviews;
mod truth;
