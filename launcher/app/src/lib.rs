//! A desktop game launcher, with solitaire and a cave flyer
