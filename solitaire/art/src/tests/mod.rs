mod decks;
mod drawings;
mod faces;
mod home;
mod photos;
mod refusals;
