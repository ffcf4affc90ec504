mod documents;
mod engine;
mod variants;
