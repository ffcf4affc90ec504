mod fakes;
mod formats;
mod hints;
mod keys;
mod loading;
mod saving;
mod state;
mod tab;
